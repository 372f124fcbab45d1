version: 1
id: python/submodule-missing
kind: environment
title: the installed version of a package lacks this submodule
confidence: possible
specificity: general
proven:
  - { text: 'functional_tensor|''(?:moviepy\.editor|mmcv\.(?:runner|parallel)|tensorflow\.contrib)' }
  - { text: '''comfy\w*\.', frames: '[/\\]custom_nodes[/\\]' }
patterns:
  - 'No module named ''?(?P<path>(?P<module>_*(?P<stem>[A-Za-z][A-Za-z0-9]*)\w*)\.(?P<rest>\w[\w.]*))'
unless:
  - text: '\._version''|\.commit_id'''
doubtedBy:
  - when: { text: '''torch\._C\.' }
    reason: this build of PyTorch leaves that part out, so the importing code should have tested for it
subject: module
lookup: { table: modules, key: path }
cause:
  - when: { text: '''(?:google|cuda|azure)\.' }
    text: Many separate packages install into `{{module}}`, and the one that provides `{{path}}` is absent or too old.
  - when: { text: 'named ''?\w+\._[a-z]' }
    text: '`{{module}}` is there, but lacks its private part `{{rest}}`. If the trace shows it importing itself, its files are incomplete; otherwise the importing code expects another version.'
  - >-
    `{{module}}` is installed, but has no `{{rest}}`. It is older or newer than the importing code expects.
  - The installed version of this package does not have the submodule being imported.
check:
  - when: { facts: { installer: uv } }
    text: uv pip check
  - python -m pip check
confirmedBy:
  - '(?i)but you have {{stem}}[ _.-]'
  - '(?i)requires `{{stem}}[^`]*`, but `\S+` is installed'
refutedBy:
  # pip knows the requirements of installed packages only, and not those of a script.
  - output: '^No broken requirements found|^All installed packages are compatible'
    when: { frames: '-packages[/\\]' }
fix:
  - when: { text: 'functional_tensor' }
    text: In the file that imports it, change `functional_tensor` to `functional`, or use a `torchvision` before 0.17.
  - when: { text: '''moviepy\.editor' }
    text: MoviePy 2 removed it. Run `pip install "moviepy<2"`, or import from `moviepy` itself.
  - when: { text: '''mmcv\.(?:runner|parallel)' }
    text: MMCV 2 removed it. Uninstall `mmcv` and install the `mmcv-full` 1.x that the project lists.
  - when: { text: '''tensorflow\.contrib' }
    text: The code is written for TensorFlow 1. Use TensorFlow 1.15, which needs Python 3.7 or older.
  - when: { text: '''langchain\.' }
    text: LangChain has moved many modules into separate packages. Install the `langchain` version that the project lists, or import from the new place.
  - when: { text: '''(?:google|cuda|azure)\.' }
    text: Run `{{install}} --upgrade`.
  - when: { text: 'named ''?\w+\._[a-z]' }
    text: Uninstall `{{module}}`, delete any folder of that name that is left in `site-packages`, and install the version that the project lists.
  - >-
    Reinstall the importing project with its requirements, so that `{{package}}` gets the version that it asks for.
    If it asks for none, run `{{install}} --upgrade`, or go back a few releases if yours is the latest.
  - when: { frames: '[/\\](?:custom_nodes|extensions)[/\\]' }
    text: Update both the host application and the plug-in, as one is written for a newer release of the other.
  - >-
    Upgrade `{{module}}`, or install the version that the importing project lists. If `{{module}}` is a folder of the
    project, run from the project's root, and uninstall any unrelated package of that name.
  - Install the versions that the importing project lists, ideally in a fresh environment.
projectBugIf: a clean install by our instructions fails in the same way
examples:
  match:
    - log: "ModuleNotFoundError: No module named 'mmcv.parallel'"
      says: mmcv
    - log: "ModuleNotFoundError: No module named 'cuda.bindings'"
      says: python -m pip install cuda-python
    - log: "ModuleNotFoundError: No module named 'moviepy.editor'"
      says: moviepy<2
    - "ModuleNotFoundError: No module named 'torch._C._distributed_c10d'; 'torch._C' is not a package"
  miss:
    - "ModuleNotFoundError: No module named 'mmcv'"
  confirm:
    - mmdet 2.28.2 has requirement mmcv<1.8, but you have mmcv 2.1.0.
