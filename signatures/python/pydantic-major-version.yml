version: 1
id: python/pydantic-major-version
kind: environment
title: the installed `pydantic` is not the version that a package was written for
confidence: possible
proven:
  - { text: 'name ''(?:field_validator|model_validator|ConfigDict|TypeAdapter)''' }
patterns:
  - '`BaseSettings` has been moved to the `pydantic-settings` package'
  - 'cannot import name ''\w+'' from ''pydantic(?:_core)?[.'']'
  - 'object has no attribute ''(?:model_dump|model_dump_json|model_validate|model_json_schema)'''
  - 'No module named ''pydantic\.(?:v1|_internal)'
unless:
  - text: '''NoneType''|''dict''|''str''|''list'''
cause: Pydantic 2 renamed much of version 1's interface, and a package here expects the other one.
check: python -m pip check
confirmedBy: 'but you have pydantic(?:.core)? \d'
fix:
  - when: { text: 'BaseSettings' }
    text: The code is written for Pydantic 1. Upgrade the package that imports it, or run `pip install "pydantic<2"`.
  - when: { text: 'model_(?:dump|validate|json)|_validator|ConfigDict|TypeAdapter|No module named' }
    text: The code is written for Pydantic 2. Run `python -m pip install --upgrade pydantic`.
  - Install the project in a fresh environment, or upgrade `pydantic` together with the packages that use it, such as `fastapi`.
projectBugIf: a clean install by our instructions picks this `pydantic`
source: pydantic/pydantic, pydantic/_migration.py
examples:
  match:
    - "ImportError: cannot import name 'field_validator' from 'pydantic' (/venv/pydantic/__init__.py)"
  miss:
    - "AttributeError: 'dict' object has no attribute 'model_dump'"
  confirm: engine 0.4.0 has requirement pydantic>=2.9, but you have pydantic 1.10.13.
