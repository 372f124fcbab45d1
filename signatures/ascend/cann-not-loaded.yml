version: 1
id: ascend/cann-not-loaded
kind: environment
title: the Ascend CANN environment is not loaded in this shell
confidence: likely
proven:
  - text: 'cannot open shared object|ASCEND_'
closable: true
keepOpenIf:
  - text: 'No module named'
patterns:
  - '(?P<library>lib(?:atb|hccl|ascendcl|opapi|acl_op_compiler|nnopbase|ge_runner)\.so): cannot open shared object file'
  - 'No module named ''(?:tbe|acl|te)'''
  - 'ASCEND_(?:HOME_PATH|TOOLKIT_HOME|OPP_PATH).{0,30}(?:not set|not found)'
cause: CANN's libraries and Python modules are found only after its `set_env.sh` has been sourced. `libatb.so` comes from the separate NNAL package.
check: env | grep -E '^(ASCEND_HOME_PATH|ATB_HOME_PATH)' || echo not-loaded
confirmedBy: '^not-loaded$'
refutedBy:
  output: '^ATB_HOME_PATH=/'
fix: Run `source /usr/local/Ascend/ascend-toolkit/set_env.sh` and `source /usr/local/Ascend/nnal/atb/set_env.sh` before starting the program. Install whichever package is absent.
projectBugIf: it happens with our image's own entry point
source: vllm-project/vllm-ascend, docs/source/faqs.md
examples:
  match:
    - 'OSError: libatb.so: cannot open shared object file: No such file or directory'
    - 'ModuleNotFoundError: No module named ''tbe'''
  miss:
    - 'ImportError: libascend_hal.so: cannot open shared object file: No such file or directory'
  confirm: not-loaded
  refute: "ASCEND_HOME_PATH=/usr/local/Ascend/ascend-toolkit/latest\nATB_HOME_PATH=/usr/local/Ascend/nnal/atb/latest"
