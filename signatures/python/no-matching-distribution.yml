version: 1
id: python/no-matching-distribution
kind: environment
title: no release of a requirement fits this Python and platform
confidence: possible
specificity: general
patterns:
  - 'Could not find a version that satisfies the requirement (?P<name>[\w.-]+)'
  - 'No matching distribution found for (?P<name>[\w.-]+)'
  - 'Unable to find installation candidates for (?P<name>[\w.-]+)'
  - 'has no wheels with a matching (?:platform|Python|ABI)'
  - 'doesn''t have a source distribution or wheel for the current platform'
  - 'PackagesNotFoundError: '
  - 'ERROR: HTTP error 404 while getting'
supportedBy:
  - when:
      text: '(?:requirement|for) (?:triton|nvidia-|vllm|flashinfer|sgl)'
      facts:
        os: 'windows|macos'
    reason: this GPU package publishes wheels for Linux only
doubtedBy:
  - when:
      text: '\.dev\d{8}'
    reason: the requirement is a nightly build, and those are deleted after a while
cause:
  - >-
    The installer found no build of `{{name}}` for your Python version, system and CPU. A very new or old Python is
    the usual reason; an outdated mirror is another.
  - The installer found no build of the package for your Python version, system and CPU.
check: python -VV; python -m pip config list
fix: >-
  Create an environment with a Python version that the project supports, upgrade `pip` in it, and use any extra
  index that the instructions name.
projectBugIf: your Python and platform are supported and the version that we ask for was never published
examples:
  match:
    - 'ERROR: Could not find a version that satisfies the requirement torch==2.1.2 (from versions: 2.2.0, 2.2.1)'
    - 'ERROR: No matching distribution found for triton'
    - |
      C:\work> pip install -r requirements.txt
      ERROR: No matching distribution found for triton==3.1.0
  miss:
    - Collecting torch==2.1.2
