version: 1
id: python/dependency-version-refused
kind: environment
title: an installed package is outside the version range that another one needs
confidence: possible
specificity: general
patterns:
  - 'is required for a normal functioning of this module, but found'
  - '(?:Contextual)?VersionConflict: \('
  - '(?:Import|Runtime|Value|Assertion)Error: .*(?:requires|needs) [\w`.-]{2,40} ?(?:version )?(?:>=|==|<=?) ?v?\d'
  - '(?:Import|Runtime)Error: .*requires version ''[\d.]{1,12}'' or newer of'
  - '(?:Import|Runtime)Error: .*(?:[Pp]lease (?:upgrade|update)|version .*does not match .*version)'
  - 'Numba needs NumPy [\d.]{1,6} or'
  - 'we now require users to upgrade torch to at least'
  - 'Your currently installed version of Keras is Keras 3'
  - 'urllib3 v2(?:\.0)? only supports OpenSSL'
  - 'Error: .{0,80} version .{0,40}(?:is too old|is not compatible with|is incompatible with|is lower than)|Error: .*requires the latest version of'
  - 'Error: .{0,60}\d is required, but (?:found|\S+ is installed)|Error: .{0,40}(?:requires|needs) (?:at least )?\w[\w-]* (?:version )?v?\d[\d.]* or (?:later|newer|higher|above)'
unless:
  - text: '(?i)driver|Warning|please (?:re)?install|`pip install'
  - text: 'CUDA|ROCm|[Cc]ompute capability|Python \d'
supportedBy:
  - when:
      text: 'is required for a normal functioning'
    reason: the package declares this range, so the installer would not have chosen this version
cause: >-
  A package checked the version of one of its dependencies and refused it. Installing something else into the same
  environment often changes versions behind your back.
check: python -m pip check
fix: >-
  Install a version within the range that the message gives, or install the project again into a fresh environment.
projectBugIf: a clean install by our instructions picks these same versions
examples:
  match:
    - 'ImportError: tokenizers>=0.21,<0.22 is required for a normal functioning of this module, but found tokenizers==0.19.1.'
    - 'ImportError: Numba needs NumPy 2.1 or less. Got NumPy 2.2.'
    - 'ImportError: widgets >= 0.0.3 is required, but 0.0.1 is installed.'
  miss:
    - 'Requirement already satisfied: tokenizers>=0.21'
