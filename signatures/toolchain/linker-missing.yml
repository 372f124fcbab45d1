version: 1
id: toolchain/linker-missing
kind: environment
title: the linker that the build selects is not installed
confidence: likely
proven: true
patterns:
  - 'collect2(?:\.exe)?: fatal error: cannot find [''‘]ld[''’]'
  - 'invalid linker name in argument ''-fuse-ld=(?P<linker>[\w.-]+)'''
  - 'linker `(?P<linker>lld|mold|ld\.lld|lld-link)` not found'
cause: >-
  The compiler cannot find its linker. Usually `-fuse-ld=` asks for `lld`, `mold` or `gold`, each of which is a
  package of its own.
check: echo 'int main(){}' | cc -x c - $LDFLAGS -o /dev/null && echo links || echo "cannot link"
confirmedBy: '^cannot link$'
refutedBy:
  output: '^links$'
  when:
    not: [{ text: 'fuse-ld|linker `' }, { nearby: 'fuse-ld' }]
fix:
  - Install `{{linker}}`, or remove the setting that selects it.
  - Install the linker that `-fuse-ld=` names, or `binutils` if there is no such flag. Or remove the flag.
projectBugIf: our build selects that linker and our instructions do not list it
examples:
  match:
    - 'collect2: fatal error: cannot find ‘ld’'
    - log: "clang: error: invalid linker name in argument '-fuse-ld=mold'"
      says: Install `mold`
  miss:
    - 'collect2: error: ld returned 1 exit status'
  confirm: cannot link
  refute: links
