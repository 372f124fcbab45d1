version: 1
id: os/libstdcxx-too-old
kind: environment
title: an old C++ run-time library is being loaded
confidence: possible
patterns:
  - '(?:(?P<library>/[\w./+-]+): )?version [`''‘]?(?P<needed>(?:GLIBCXX|CXXABI|GCC|GOMP)_[\d.]+)[''’`]? ?not found'
supportedBy:
  - when: &inConda
      text: '(?:conda|miniforge|mambaforge|micromamba|/envs/)[^ ]*/lib(?:stdc\+\+|gcc_s|gomp)\.so[.\d]*: version'
    reason: the old library is a copy inside a conda environment
proven:
  - *inConda
cause: >-
  The binary needs `{{needed}}`, and the library named in the message is from an older GCC. Conda environments often
  carry an older copy than the system's.
check:
  - when:
      text: 'GLIBCXX|CXXABI'
    text: 'grep -lsF {{needed}} {{library}} /usr/lib{64,/*}/libstdc++.so.6 | grep . || echo nowhere'
  - when:
      text: 'GLIBCXX|CXXABI'
    text: 'grep -lsF {{needed}} /usr/lib{64,/*}/libstdc++.so.6 | grep . || echo nowhere'
# The system's copy would do, so a private one is in its way.
confirmedBy:
  output: '^/usr/lib\S*/libstdc\+\+\.so\.6$'
  without: '^{{library}}$'
refutedBy: '^{{library}}$'
fix:
  - when:
      text: 'conda|miniforge|/envs/'
    text: Run `conda install -c conda-forge libstdcxx-ng` in that environment.
  - >-
    Install a newer `libstdc++`, or put the library folder of the compiler that built the program first on
    `LD_LIBRARY_PATH`.
projectBugIf: our prebuilt package is meant to run on your distribution
examples:
  match:
    - log: "ImportError: /opt/conda/lib/libstdc++.so.6: version `GLIBCXX_3.4.30' not found (required by ext.so)"
      says: libstdcxx-ng
    - log: 'ImportError: /data/envs/ml/lib/libstdc++.so.6: version `GLIBCXX_3.4.32'' not found (required by ext.so)'
      says: the old library is a copy inside a conda environment
  miss:
    - version `GLIBC_2.32' not found
  confirm: /usr/lib/x86_64-linux-gnu/libstdc++.so.6
  refute: /opt/conda/lib/libstdc++.so.6
