version: 1
id: rocm/incomplete-install
kind: environment
title: the ROCm installation is incomplete, or not where the tools expect it
confidence: likely
proven:
  - text: 'cannot find ROCm device library|hipcc:? (?:command )?not found|hip_runtime\w*\.h|HIP runtime CMake package'
    facts: { gpuVendor: amd }
patterns:
  - '/opt/rocm[\w.-]*/\S*(?:bin|llvm)/[\w+.-]+["'']?: (?:No such file or directory|not found)'
  - 'cannot find (?:ROCm device library|HIP runtime)'
  - 'hip/hip_runtime\w*\.h''?:? (?:file not found|No such file)'
  - '(?:extractkernel|hipcc|hipconfig|rocm_agent_enumerator):? (?:command )?not found'
  - 'Failed to find ROCm root directory'
  - 'does not contain the HIP runtime CMake package'
  - 'Can.t exec "/opt/rocm\S*": No such file|ROCM_(?:HOME|PATH) environment variable is not set'
  - 'Cannot find ROCM_HOME'
unless:
  - text: 'rocminfo|rocm-smi'
  - text: 'but that is OK'
supportedBy:
  - when: { text: 'cannot find ROCm device library' }
    reason: the compiler is there without its device libraries
doubtedBy:
  - when:
      text: 'rocm_agent_enumerator'
      facts: { wsl: wsl }
    reason: ROCm for WSL does without this tool
cause: A part of ROCm is missing from the expected place. Installing only the runtime, or upgrading over an older release, leaves such gaps.
check: ls -d /opt/rocm*; echo "ROCM_PATH=$ROCM_PATH"; ls "${ROCM_PATH:-/opt/rocm}"/bin/hipcc
confirmedBy: 'cannot access .*/bin/hipcc'
fix:
  - when:
      text: 'device library'
    text: Find the folder that holds `oclc_abi_version_400.bc` and set `HIP_DEVICE_LIB_PATH` to it. If there is none, install `rocm-device-libs`.
  - Remove older ROCm releases and install the development packages (`rocm-hip-sdk`) of one. Set `ROCM_PATH` to it and add its `bin` directory to `PATH`.
projectBugIf: a clean install of our packages lacks the file
links:
  - https://github.com/ROCm/rocm-install-on-linux/blob/09d1005562d71739a23ca4f2b60bf34b2a640b02/docs/reference/install-faq.rst
examples:
  match:
    - '/opt/rocm-6.0.0/bin/clang-ocl: line 49: /opt/rocm-6.0.0/llvm/bin/clang: No such file or directory'
    - 'clang: error: cannot find ROCm device library; provide its path via ''--rocm-path'''
    - 'OSError: ROCM_HOME environment variable is not set. Please set it to your ROCm install root.'
    - 'make: hipcc: command not found'
    - log: |
        Ubuntu 22.04 under WSL2
        Can't exec "/opt/rocm/bin/rocm_agent_enumerator": No such file or directory at /usr/bin/hipcc.pl line 400.
      says: 'does without this tool'
  miss:
    - 'InstalledDir: /opt/rocm/llvm/bin'
    - 'bash: /opt/rocm/bin/rocminfo: No such file or directory'
    - '/opt/rocm/bin/rocm_agent_enumerator not found, but that is OK'
  confirm: "ls: cannot access '/opt/rocm/bin/hipcc': No such file or directory"
