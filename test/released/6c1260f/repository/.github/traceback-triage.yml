version: 1
project:
  packages: [rocket, rocket_kernels]
  libraries: librocket
  images: acme/rocket
labels:
  environment: set-up
  usage: question
  upstream: not ours
  project: bug
  unclassified: false
  suggest-close: may close
  needs-info: waiting for a log
  possible-regression: broken release
comment: [environment, usage, upstream, project, unknown, none]
comment-kinds:
  explanations: true
  leads: true
  requests: true
  redirects: false
  related: true
model:
  lead: 0.3
  blame: 0.55
  close: 0.65
  label: 0.9
  withhold-only: false
suggest-close: [environment, usage, upstream]
signatures:
  disable: [cuda/driver-too-old, rocm/*]
components:
  rocket/net/**: Network
  Store:
    paths: rocket/store/
    flags: --store-*
    words: [store, segment pool]
    owners: [ann, "@acme/storage"]
routing: [mention, assign]
brief: true
required:
  version: rocket --version
  environment: true
  sections:
    Reproduction: true
    Topology: rocket topo
related-issues: true
bursts: { reporters: 4, hours: 48, factor: 2 }
attachments: true
ignore:
  labels: [wontfix, "triage: ignore"]
  maintainers: false
  bots: true
