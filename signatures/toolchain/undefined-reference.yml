version: 1
id: toolchain/undefined-reference
kind: environment
title: a library is missing from the link, or is not the version that the headers describe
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
cause: >-
  The code compiled, but the linker found no definition for this symbol. Its library is not on the link line, is
  another version than the headers, or old object files were left from an earlier build.
fix: >-
  Build once from an empty folder. In your own program, list the library after the files that use it, and make sure
  that headers and library come from one installation.
projectBugIf: a fresh checkout fails with our documented build command
examples:
  match:
    - "main.cpp:(.text+0x10a): undefined reference to `png_read_info'"
    - 'main.obj : error LNK2019: unresolved external symbol deflate referenced in function main'
    - 'Undefined symbols for architecture arm64:'
    - 'nvlink error   : Undefined reference to ''sharedState'' in ''build/obj/device.o'' (target: sm_70)'
    - log: 'main.cpp:(.text+0x2e): undefined reference to `cv::waitKey(int)'''
      says: even the library's basic entry points are missing
  miss:
    - 'ReferenceError: undefined reference'
