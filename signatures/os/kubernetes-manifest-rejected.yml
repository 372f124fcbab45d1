version: 1
id: os/kubernetes-manifest-rejected
kind: usage
title: the manifest does not fit the resource's schema in this cluster
confidence: possible
patterns:
  - 'error validating data: .{0,20}ValidationError|strict decoding error: unknown field|cannot be handled as a \w+: '
  - 'quantities must match the regular expression|unable to parse quantity.s suffix|a lowercase RFC 1123 \w+ must consist of|a DNS-1123 \w+ must consist of'
cause: A field is misspelt, wrongly indented or has a value of the wrong form. The cluster's CRDs may also be older than the manifest.
check: kubectl apply --dry-run=server -f MANIFEST
fix: Correct the field that the message names, with `kubectl explain` as a guide. After upgrading an operator, apply its new CRDs too, since Helm does not.
projectBugIf: the manifest is ours, unchanged, on a Kubernetes version that we support
examples:
  match:
    - 'Error from server (BadRequest): error when creating "job.yaml": Job in version "v1" cannot be handled as a Job: strict decoding error: unknown field "spec.task"'
  miss:
    - 'The Job "setup" is invalid: spec.template: Invalid value: "": field is immutable'
    - 'job.batch/demo created'
