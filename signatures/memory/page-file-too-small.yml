version: 1
id: memory/page-file-too-small
kind: environment
title: Windows' page file is too small
confidence: likely
proven: true
closable: true
patterns:
  - 'The paging file is too small for this operation to complete'
  - '\[WinError 1455\]'
cause: Windows reserves RAM or page file for all that a process may use, and the two together have run out. Large model files, and each process that loads CUDA, take gigabytes.
fix: Enlarge the page file in Windows' virtual memory settings, on a drive with enough free space, and restart. Fewer data-loader workers also need less.
projectBugIf: we start more processes than you asked for
examples:
  match:
    - 'OSError: [WinError 1455] The paging file is too small for this operation to complete. Error loading "C:\venv\Lib\site-packages\torch\lib\cudnn_cnn_infer64_8.dll" or one of its dependencies.'
    - 'OSError: The paging file is too small for this operation to complete. (os error 1455)'
  miss:
    - 'OSError: [WinError 145] The directory is not empty: ''build'''
