version: 1
id: os/kubernetes-not-configured
kind: environment
title: the program has no Kubernetes configuration
confidence: possible
patterns:
  - 'unable to load in-cluster configuration, KUBERNETES_SERVICE_HOST|invalid configuration: no configuration has been provided|Invalid kube-config file\. No configuration found'
  - 'The connection to the server localhost:8080 was refused|[Kk]ubernetes cluster unreachable: Get "?http://localhost:8080|current-context is not set|context was not found for specified context|\.kube/config: (?:no such file|permission denied)|k3s\.yaml: permission denied'
proven:
  - text: 'The connection to the server localhost:8080'
cause: >-
  Outside a pod, a client needs a kubeconfig file. None could be read for this user, and without one it tries
  `localhost:8080`.
check: 'kubectl config current-context 2>/dev/null || echo "no context"'
confirmedBy: '^no context$'
fix: >-
  Set `KUBECONFIG` to your cluster's file, or copy that to `~/.kube/config`. With `sudo`, the file is looked for in
  root's home folder.
projectBugIf: it runs in a pod from our manifests
source: kubectl, its messages
examples:
  match:
    - 'error: invalid configuration: no configuration has been provided, try setting KUBERNETES_MASTER environment variable'
    - 'The connection to the server localhost:8080 was refused - did you specify the right host or port?'
  miss:
    - 'error: invalid configuration: unknown plugin "binpack2"'
  confirm: no context
