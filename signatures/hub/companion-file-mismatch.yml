version: 1
id: hub/companion-file-mismatch
kind: usage
title: the adapter or projector file belongs to a different model
confidence: likely
closable: true
proven: true
patterns:
  - 'mismatch between text model \(n_embd = \d+\) and mmproj'
  - 'model arch and LoRA arch mismatch|\(hint: maybe wrong base model\?\)|control vector n_embd does not match model'
  - 'embedding dim of the multimodal projector \(\d+\) is not equal to that of'
cause: A LoRA adapter, control vector or `mmproj` file only fits the base model and size that it was made for.
fix: Take both files from the same repository and model size, or convert them again from the same checkpoint.
projectBugIf: our converter made both files from one checkpoint
source: llama.cpp b9222, the messages of libmtmd
examples:
  match:
    - 'mtmd_init_from_file: error: mismatch between text model (n_embd = 4096) and mmproj (n_embd = 2048)'
  miss:
    - 'clip_model_loader: has vision encoder'
