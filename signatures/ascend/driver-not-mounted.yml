version: 1
id: ascend/driver-not-mounted
kind: environment
title: the Ascend driver's files are not visible to this process
confidence: likely
proven:
  - text: 'lib(?:ascend_hal|drvdsmi_host|dcmi)'
    facts: { container: '.' }
closable: true
patterns:
  - 'lib(?:ascend_hal|drvdsmi_host|dcmi|c_sec)\.so: cannot open shared object file'
  - 'dcmi (?:model|module) initializ\w+ failed'
  - '/etc/hccn\.conf.{0,40}(?:No such file|not exist|not found)'
  - '(?i)(?:failed to|cannot|unable to) open.{0,20}/etc/hccn\.conf'
cause: The driver, its tools and the NPU network table live on the host. A container sees them only if they are mounted, and cannot use a device that another container holds.
check: npu-smi info
fix: Mount `/usr/local/Ascend/driver`, `/usr/local/dcmi`, `npu-smi` and `/etc/hccn.conf`. Pass the `/dev/davinci*`, `/dev/devmm_svm` and `/dev/hisi_hdc` devices.
projectBugIf: you used our documented `docker run` command unchanged
source: https://github.com/vllm-project/vllm-ascend/issues/1440
examples:
  match:
    - 'ImportError: libascend_hal.so: cannot open shared object file: No such file or directory'
  miss:
    - docker run -v /etc/hccn.conf:/etc/hccn.conf image
