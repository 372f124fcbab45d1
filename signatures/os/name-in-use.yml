version: 1
id: os/name-in-use
kind: usage
title: a container, release or resource of that name is left from an earlier run
confidence: possible
patterns:
  - 'The container name "[^"]+" is already in use by|cannot re-?use a name that is still in use|rendered manifests contain a resource that already exists|exists and cannot be imported into the current release'
  - 'another operation \(install/upgrade/rollback\) is in progress'
  - ': field is immutable'
cause:
  - when: &immutable
      text: 'field is immutable'
    text: The resource exists already, and this field cannot change once it has been created.
  - Names must be unique, and stopped containers, failed releases and resources applied by hand keep theirs.
fix:
  - when: *immutable
    text: Remove the old resource once you have saved its data, and apply the manifest again.
  - when:
      text: 'another operation'
    text: Find the pending revision with `helm history`, and return to the last good one with `helm rollback`.
  - Remove the old one once you have saved its data, choose another name, or use `helm upgrade --install`.
projectBugIf: our own uninstall step left it behind
examples:
  match:
    - 'Error: INSTALLATION FAILED: cannot re-use a name that is still in use'
    - log: 'The Job "setup" is invalid: spec.template: Invalid value: "": field is immutable'
      says: 'exists already'
  miss:
    - 'Error: INSTALLATION FAILED: context deadline exceeded'
