version: 1
id: python/dataset-empty
kind: usage
title: no samples were found at the data path
confidence: likely
proven: true
patterns:
  - 'num_samples should be a positive integer value, but got num_samples=0'
  - 'Found 0 (?:files|images) in subfolders of|Couldn.t find any class folder in|Found no valid file for the classes'
  - 'ValueError: With n_samples=0, '
  - 'EmptyDatasetError: |ValueError: No images found in directory'
cause: The data set came out empty. Its path is wrong, its folders or file types are not those that the loader expects, or a preparation step was skipped.
fix: Give the data's absolute path, and compare its layout with the one that the project describes. Run any preprocessing step first, and check that it wrote files.
projectBugIf: the data is laid out as we describe
source: pytorch/pytorch, torch/utils/data/sampler.py
examples:
  match:
    - 'ValueError: num_samples should be a positive integer value, but got num_samples=0'
  miss:
    - 'ValueError: batch_size should be a positive integer value, but got batch_size=0'
