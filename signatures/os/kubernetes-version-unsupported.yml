version: 1
id: os/kubernetes-version-unsupported
kind: environment
title: the chart does not support this version of Kubernetes
confidence: likely
patterns:
  - 'chart requires kubeVersion: .+ which is incompatible with Kubernetes'
# A version with a suffix, such as `-eks`, is often refused by mistake.
proven:
  - text: 'with Kubernetes v[\d.]+$'
cause: >-
  The chart states the versions that it works with. Without a cluster, `helm template` assumes a version of its own.
check: kubectl version
fix: Upgrade the cluster, or install a chart release that supports it. For `helm template`, pass `--kube-version`.
projectBugIf: your version is in the range and only its suffix, such as `-eks`, is refused
source: Helm, its messages
examples:
  match:
    - 'Error: INSTALLATION FAILED: chart requires kubeVersion: >=1.25.0-0 which is incompatible with Kubernetes v1.22.4'
  miss:
    - 'kubeVersion: ">=1.25.0-0"'
