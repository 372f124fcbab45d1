version: 1
id: toolchain/undefined-reference
kind: environment
title: the linker found no definition for a symbol
confidence: possible
specificity: fallback
patterns:
  - '[Uu]ndefined reference to (?:symbol )?[`''‘]'
  - 'error LNK20(?:19|01)\b'
  - 'Undefined symbols for architecture'
  - '(?:ld|lld|link): error: undefined (?:hidden |protected )?symbol'
  - 'DSO missing from command line'
  - '未定义的引用'
  - 'nvlink error\s{0,4}: Undefined reference to|ld\.lld: error: undefined reference'
supportedBy:
  - when:
      text: '(?:ana|mini)conda|miniforge|compiler_compat'
    reason: a conda linker or library is being mixed with the system's
  - when:
      text: '(?:reference to .|__cdecl )cv::(?:imread|imshow|waitKey|namedWindow|Mat::~?Mat)\('
    reason: even the library's basic entry points are missing, so the program is not linked against it
doubtedBy:
  - when:
      text: 'Check(?:Function|Symbol)Exists|cmTC_|conftest\.'
    reason: it comes from a test program, by which the build finds out what the system lacks
cause: >-
  The symbol's library is not on the link line or is another version than the headers, or old object files were left
  from an earlier build.
check: command -v cc ld
confirmedBy:
  output: '^/\S*(?:conda|miniforge|mamba)\S*/ld$'
  without: '(?:conda|miniforge|mamba)\S*/cc$'
fix:
  - when:
      text: '(?:ana|mini)conda|miniforge|compiler_compat'
    text: Leave the conda environment with `conda deactivate`, and build from an empty folder.
  - when:
      nearby: '/usr/\S+\.a\(\S+\): [Ii]n function'
    text: >-
      A static library does not bring the libraries that it needs. Install the development package that has this
      symbol and build from an empty folder, or link dynamically.
  - >-
    Build once from an empty folder, with a single version of the library that has this symbol. In a program of your
    own, add that library to the link line, after the files that use it.
projectBugIf: a fresh checkout fails with our documented build command
examples:
  match:
    - log: "main.cpp:(.text+0x10a): undefined reference to `png_read_info'"
      says: not on the link line
    - 'main.obj : error LNK2019: unresolved external symbol deflate referenced in function main'
    - 'Undefined symbols for architecture arm64:'
    - 'nvlink error   : Undefined reference to ''sharedState'' in ''build/obj/device.o'' (target: sm_70)'
    - log: 'main.cpp:(.text+0x2e): undefined reference to `cv::waitKey(int)'''
      says: even the library's basic entry points are missing
    - log: "CheckSymbolExists.c:(.text+0x38): undefined reference to `strlcpy'"
      says: a test program
  miss:
    - 'ReferenceError: undefined reference'
  confirm: "/usr/bin/cc\n/opt/miniconda3/bin/ld"
