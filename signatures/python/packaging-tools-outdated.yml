version: 1
id: python/packaging-tools-outdated
kind: environment
title: '`pip` or `setuptools` does not fit this package'
confidence: possible
proven:
  - { text: 'bdist_wheel|editable|project\.license|canonicalize_version|pip<24' }
patterns:
  - 'invalid command ''bdist_wheel'''
  - 'editable mode currently requires a setup'
  - 'missing the ''build_editable'' hook'
  - '`project\.license` must be valid exactly by one definition'
  - 'invalid pyproject\.toml config: `project\.license`'
  - 'canonicalize_version\(\) got an unexpected keyword argument'
  - 'cannot import name ''packaging'' from ''pkg_resources'''
  - 'No module named ''(?:pkg_resources|setuptools|wheel|packaging|setuptools_scm|setuptools_rust)'''
  - 'use_2to3 is invalid|has no attribute ''cython_sources''|AttributeError: cython_sources'
  - 'Please use pip<24\.1 if you need to use this version'
supportedBy:
  - when: { text: 'bdist_wheel|editable|project\.license' }
    reason: current packaging tools can do what this build asks for
doubtedBy:
  - when:
      text: 'No module named ''(?:pkg_resources|packaging)'''
    reason: a package that imports this should declare it as a dependency
cause:
  - when: { text: 'pkg_resources' }
    text: The code imports `pkg_resources`, which came with older releases of `setuptools` and is absent from new environments.
  - when: { text: '2to3|cython_sources|pip<24' }
    text: An old release of this package cannot be installed with today's packaging tools.
  - The build relies on packaging tools that are missing from this environment or too old.
check: python -m pip list | grep -iE "^(pip|setuptools|wheel|packaging)"
fix:
  - when: { text: 'pkg_resources' }
    text: Upgrade the package that imports it, or run `pip install "setuptools<70"`.
  - when: { text: 'cython_sources' }
    text: Use PyYAML 6.0.1 or later.
  - when: { text: 'pip<24' }
    text: Run `python -m pip install "pip<24.1"`, and install again.
  - when: { text: '2to3' }
    text: Use a newer release of that package, or run `pip install "setuptools<58"` and install with `--no-build-isolation`.
  - >-
    Run `python -m pip install --upgrade pip setuptools wheel packaging` and try again. With `--no-build-isolation`,
    install the project's build requirements first.
projectBugIf: our package imports the tool without declaring it
source: pypa/pip, src/pip/_internal/req/req_install.py
examples:
  match:
    - "error: invalid command 'bdist_wheel'"
    - "ModuleNotFoundError: No module named 'packaging'"
    - 'ERROR: Project file:///src has a ''pyproject.toml'' and its build backend is missing the ''build_editable'' hook.'
  miss:
    - Successfully installed setuptools-75.1.0
