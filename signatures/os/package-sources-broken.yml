version: 1
id: os/package-sources-broken
kind: environment
title: the package manager's list of sources is malformed or contradicts itself
confidence: likely
patterns:
  - 'E: Conflicting values set for option|E: Malformed (?:entry|line) \d+ in (?:source )?list|E: Type ''[^'']*'' is not known on line|E: Repository ''[^'']+'' changed its ''\w+'' value'
proven:
  - not:
      - text: 'changed its'
cause: The same repository is listed twice with different settings, a line was pasted wrongly, or the repository has moved on to a new release.
check: 'apt-get indextargets >/dev/null 2>&1 && echo readable || echo malformed'
confirmedBy: '^malformed$'
refutedBy:
  output: '^readable$'
  when:
    not:
      text: 'changed its'
fix:
  - when:
      text: 'changed its'
    text: Run `sudo apt-get update --allow-releaseinfo-change`.
  - >-
    Correct or remove the entry that the message names, under `/etc/apt/sources.list.d`, and keep only one for each
    repository. Then run `sudo apt-get update`.
projectBugIf: our installer wrote the entry
examples:
  match:
    - 'E: Malformed entry 1 in list file /etc/apt/sources.list.d/vendor.list (Component)'
  miss:
    - 'E: Sub-process /usr/bin/dpkg returned an error code (1)'
  confirm: malformed
  refute: readable
