version: 1
id: os/kubernetes-volume-unbound
kind: environment
title: the cluster has no storage for the pod's volume
confidence: possible
patterns:
  - 'no persistent volumes available for this claim|pod has unbound immediate PersistentVolumeClaims|storageclass\.storage\.k8s\.io \\?"[^"]+" not found'
supportedBy:
  # A pod's claim is unbound for a moment in healthy clusters too.
  - when: &noClass
      text: 'no persistent volumes|storageclass'
    reason: the cluster has no such storage class
proven:
  - *noClass
cause: >-
  A claim needs a storage class with a working provisioner, or a volume made by hand. Self-built clusters start with
  neither.
check: 'kubectl get storageclass -o name | grep . || echo "no storage class"'
confirmedBy: '^no storage class$'
fix: Install a provisioner and make its class the default, or name an existing class in the chart's values.
projectBugIf: our manifests name a class that you cannot change
source: kubernetes/kubernetes, pkg/controller/volume/persistentvolume/pv_controller.go
examples:
  match:
    - 'Warning  FailedScheduling  10s  default-scheduler  0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.'
  miss:
    - Successfully provisioned volume pvc-1
  confirm: no storage class
