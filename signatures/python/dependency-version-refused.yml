version: 1
id: python/dependency-version-refused
kind: environment
title: an installed package is outside the version range that another one needs
confidence: possible
specificity: general
proven:
  - { text: 'is required for a normal functioning|Pandas requires version|Numba needs NumPy' }
  - { frames: 'xformers' }
patterns:
  - 'is required for a normal functioning of this module, but found'
  - '(?P<name>[\w-]+)>=(?P<low>[\d.]+)(?:,<(?P<high>[\d.]+))? is required for a normal functioning'
  - '(?:Import|Runtime|Assertion)Error: .*[Rr]equires? [\w.-]+ version [<>=].* but (?:got|found|is) v?\d'
  - 'MMCV==\S+ is used but incompatible|Pandas requires version ''(?P<low>[\d.]+)'' or newer of ''(?P<name>[\w-]+)'''
  - '(?:Contextual)?VersionConflict: \('
  - '(?:Import|Runtime|Value|Assertion)Error: .*(?:requires|needs) [\w`.-]{2,40} ?(?:version )?(?:>=|==|<=?) ?v?\d'
  - '(?:Import|Runtime)Error: .*requires version ''[\d.]{1,12}'' or newer of'
  - '(?:Import|Runtime)Error: .*(?:[Pp]lease (?:upgrade|update)|version .*does not match .*version)'
  - 'Numba needs NumPy (?:(?P<newest>\d\.\d+) or less|[\d.]{1,6} or)'
  - 'Your currently installed version of Keras is Keras 3'
  - 'urllib3 v2(?:\.0)? only supports OpenSSL'
  - 'Error: .{0,80} version .{0,40}(?:is too old|is not compatible with|is incompatible with|is lower than)|Error: .*requires the latest version of'
  - 'Error: .{0,60}\d is required, but (?:found|\S+ is installed)|Error: .{0,40}(?:requires|needs) (?:at least )?\w[\w-]* (?:version )?v?\d[\d.]* or (?:later|newer|higher|above)'
unless:
  - text: '(?i)driver|Warning|please (?:re)?install|`pip install'
  - text: 'CUDA|ROCm|[Cc]ompute capability|Python \d|\bSM ?[<>=]'
supportedBy:
  - when:
      text: 'is required for a normal functioning'
    reason: the package declares this range, so the installer would not have chosen this version
lookup: { table: modules, key: name }
cause: >-
  A package checked the version of one of its dependencies and refused it. Installing something else into the same
  environment often changes versions behind your back.
check: python -m pip check
confirmedBy: '(?i)but you have {{name}} '
fix:
  - Run `python -m pip install --upgrade numba`, or `pip install "numpy=={{newest}}.*"`.
  - Run `pip install "{{package}}>={{low}},<{{high}}"`.
  - Run `pip install "{{package}}>={{low}}"`.
  - when: { frames: 'xformers' }
    text: It is `xformers` that refuses this version. Uninstall `xformers` if the project does not need it, or install a version within the range.
  - Install a version within the range that the message gives, or install the project again into a fresh environment.
projectBugIf: a clean install by our instructions picks these same versions
source: huggingface/transformers, src/transformers/utils/versions.py
examples:
  match:
    - log: 'ImportError: tokenizers>=0.21,<0.22 is required for a normal functioning of this module, but found tokenizers==0.19.1.'
      says: pip install "tokenizers>=0.21,<0.22"
    - 'ImportError: Requires Fast-Kernels version >=1.1,<=1.4 but got 1.5.'
    - log: 'ImportError: Numba needs NumPy 2.1 or less. Got NumPy 2.2.'
      says: 'numpy==2.1.*'
    - 'ImportError: widgets >= 0.0.3 is required, but 0.0.1 is installed.'
  miss:
    - 'Requirement already satisfied: tokenizers>=0.21'
  confirm: transformers 4.50.0 has requirement tokenizers<0.22,>=0.21, but you have tokenizers 0.19.1.
