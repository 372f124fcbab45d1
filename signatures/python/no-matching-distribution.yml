version: 1
id: python/no-matching-distribution
kind: environment
title: no release of a requirement fits this Python and platform
confidence: possible
specificity: general
proven:
  - { compare: pinnedVersion < oldestVersion, not: { text: '\d\+' } }
  - { compare: pinnedVersion > newestVersion, nearby: 'require a different python version', not: { text: '\d\+' } }
  - { text: 'requirement (?:torch|torchvision|tensorflow|onnxruntime|mediapipe|open3d)(?:[<>=~][\d.,<>=]+)? .*from versions: none' }
  - { text: '(?:requirement|for) (?:triton|nvidia-|vllm|flashinfer|sgl)', facts: { os: 'windows|macos' } }
patterns:
  - 'Could not find a version that satisfies the requirement (?P<name>[\w.-]+)'
  - 'requirement [\w.-]+==(?P<pinnedVersion>\d+(?:\.\d+)*)[ ;].*\(from versions: (?P<oldestVersion>\d+(?:\.\d+)*)'
  - 'satisfies the requirement .*\(from versions: (?:.*, )?(?P<newestVersion>\d+(?:\.\d+)*)\)'
  - 'No matching distribution found for (?P<name>[\w.-]+)'
  - 'Unable to find installation candidates for (?P<name>[\w.-]+)'
  - 'has no wheels with a matching (?:platform|Python|ABI)'
  - 'doesn''t have a source distribution or wheel for the current platform'
  - 'PackagesNotFoundError: '
  - 'ERROR: HTTP error 404 while getting'
  - 'ResolvePackageNotFound:'
  - 'nothing provides \S'
  - 'Could not find a version that matches \w'
unless:
  - text: 'from versions: none|No matching distribution'
    nearby: 'Retrying .+ after connection broken|Could not fetch URL'
  - text: 'nothing provides'
    not: { nearby: 'Encountered problems while solving|Could not solve for environment' }
supportedBy:
  - when:
      text: '(?:requirement|for) (?:triton|nvidia-|vllm|flashinfer|sgl)'
      facts:
        os: 'windows|macos'
    reason: this GPU package publishes wheels for Linux only
doubtedBy:
  - when: { text: '\.dev\d|\da\d{8}|nightl' }
    reason: the requirement is a nightly build, and those are deleted after a while
cause:
  - when: { text: 'ResolvePackageNotFound|PackagesNotFoundError|nothing provides' }
    text: Your conda channels do not have these packages for your platform. An environment file that names exact builds fits only the system that exported it.
  - when: { text: '\d\+(?:cu|rocm|cpu)' }
    text: Builds with a suffix such as `+cu121` are not on PyPI, but on their makers' own index.
  - when: { text: '(?:requirement|for) (?:triton|nvidia-|vllm|flashinfer|sgl)', facts: { os: 'windows|macos' } }
    text: '`{{name}}` has no build for your operating system.'
  - when: { compare: pinnedVersion < oldestVersion }
    text: For your Python and CPU, the builds of `{{name}}` start at {{oldestVersion}}. Version {{pinnedVersion}} is probably older than your Python.
  - when: { text: 'from versions: \d' }
    text: '`{{name}}` has builds for your Python and platform, but not at the version asked for. That release is probably for an older or newer Python than yours.'
  - The installer found no build of `{{name}}` for your Python version, system and CPU. A very new or old Python is the usual reason, and an outdated mirror is another.
  - The installer found no build of the package for your Python version, system and CPU.
check: python -VV; python -m pip config list
confirmedBy:
  - '^Python (?:2\.7|3\.[0-8])\.|^Python .* 32 bit'
  - '\.(?:no-index=''(?:1|true|yes)|no-binary='':all:)'
refutedBy:
  # A mainstream Python that sees no release at all, with no mirror in the way.
  - output: '^Python 3\.1[0-2]\.'
    without: 'index|no-binary|32 bit'
    when: { text: 'from versions: none', not: { facts: { os: 'windows|macos' } } }
fix:
  - when: { text: 'ResolvePackageNotFound|PackagesNotFoundError|nothing provides' }
    text: Remove the build strings and the packages that are specific to another system from the file, or add the channel that has them, such as `conda-forge`.
  - when: { text: '\d\+(?:cu|rocm|cpu)' }
    text: Add the `--extra-index-url` or `--find-links` address from the project's instructions. On macOS, leave the suffix out.
  - when: { text: '(?:requirement|for) (?:triton|nvidia-|vllm|flashinfer|sgl)', facts: { os: 'windows|macos' } }
    text: '`{{name}}` is published for Linux only. Install on Linux or under WSL, or leave out the feature that needs it.'
  - when: { compare: pinnedVersion < oldestVersion }
    text: Create an environment with an older Python, the one that the project's instructions name, and install there.
  # pip also lists the versions of other packages that it ignored, so that line alone says nothing about this one.
  - when: { compare: pinnedVersion > newestVersion, nearby: 'require a different python version' }
    text: Create an environment with a Python in the `Requires-Python` range that pip printed for {{pinnedVersion}}, and install there.
  - >-
    Create an environment with the Python version that the project's instructions name, and upgrade `pip` in it. Use
    any extra index that they give, and try without a mirror.
projectBugIf: your Python and platform are supported and the version that we ask for was never published
examples:
  match:
    - 'ERROR: Could not find a version that satisfies the requirement widgets (from versions: none)'
    - log: 'ERROR: Could not find a version that satisfies the requirement torch==2.1.2 (from versions: 2.2.0, 2.2.1)'
      says: start at 2.2.0
    - 'ERROR: No matching distribution found for triton'
    - log: |
        C:\work> pip install -r requirements.txt
        ERROR: No matching distribution found for triton==3.1.0
      says: Linux only
    - log: 'ERROR: No matching distribution found for torch==2.1.2+cu121'
      says: --extra-index-url
    - log: |
        LibMambaUnsatisfiableError: Encountered problems while solving:
          - nothing provides libgrid >=2 needed by widgets-1.0-h0_0
      says: conda channels
    - log: 'ERROR: Could not find a version that satisfies the requirement widgets==1.5 (from versions: 1.0, 2.0)'
      says: 'not at the version asked for'
    - log: |
        ERROR: Ignored the following versions that require a different python version: 2.1.1 Requires-Python >=3.10
        ERROR: Could not find a version that satisfies the requirement widgets==2.1.1 (from versions: 0.5.2, 1.0.0)
      says: 'pip printed for 2.1.1'
    - log: |
        ERROR: Ignored the following versions that require a different python version: 1.21.2 Requires-Python >=3.7,<3.11
        ERROR: Could not find a version that satisfies the requirement onnxruntime>=1.14.1 (from versions: none)
      avoids: 'Requires-Python'
  miss:
    - Collecting torch==2.1.2
  confirm: 'Python 3.7.9 (default, Aug 31 2020, 12:42:55) [GCC 7.3.0]'
  refute: 'Python 3.11.7 (main, Dec  8 2023, 14:22:46) [GCC 12.2.0]'
