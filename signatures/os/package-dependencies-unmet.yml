version: 1
id: os/package-dependencies-unmet
kind: environment
title: a system package needs versions that your distribution does not have
confidence: likely
specificity: general
patterns:
  - 'packages have unmet dependencies'
  - 'you have held broken packages'
  - 'nothing provides .* needed by'
  - 'dependency problems prevent configuration of'
  - 'Error: Package: \S+ \('
  - 'Failed dependencies:'
  - 'E: Unmet dependencies\. Try|Problem: (?:conflicting requests|cannot install the best|package \S+ requires)'
  - 'unable to satisfy dependency ''|Dependency is not satisfiable: '
  - 'Depends: \S+ .*but (?:it is not (?:going to be installed|installable)|\S+ is (?:to be )?installed)'
# conda shares dnf's solver, and so its words.
unless:
  - nearby: 'Encountered problems while solving|Could not solve for environment'
cause: >-
  The package was built for another release of the distribution, a repository that it relies on is not enabled, or
  packages of an older version are in the way.
check:
  - when:
      text: 'Depends: |[Uu]nmet dependencies|held broken'
    text: 'apt-mark showhold | sed ''s/^/held: /''; apt-get -s install PACKAGE >/dev/null 2>&1 && echo installable || echo blocked'
  - grep PRETTY_NAME /etc/os-release
# A dependency that no repository has may be a mistake in our package. A held one is this machine's choice.
confirmedBy:
  - { output: '^held: \S+$', without: '^installable$', when: { text: &otherVersion 'but \d\S* is to be installed' } }
  - { output: '^held: \S+$', without: '^installable$', when: { nearby: *otherVersion } }
refutedBy: '^installable$'
fix:
  - when:
      text: 'nothing provides|Error: Package|Failed dependencies|Problem: '
    text: >-
      Use the repository for your exact release. Enable the extra repositories that dependencies come from: EPEL and CRB
      on RHEL and its relatives, or Package Hub on SUSE.
  - when:
      text: 'unable to satisfy'
    text: Update the whole system with `sudo pacman -Syu`, then install again.
  - when:
      text: 'prevent configuration'
    text: Run `sudo apt-get install -f`, because `dpkg -i` fetches no dependencies.
  - >-
    Use the repository or package for your exact release, with your distribution's `-updates` suite enabled. Remove
    older versions of the same packages, and release any that are held with `apt-mark unhold`.
projectBugIf: this is a clean system of a release that we list as supported
examples:
  match:
    - |
      The following packages have unmet dependencies:
       demo : Depends: libdemo (>= 2.0) but 1.0 is to be installed
      E: Unable to correct problems, you have held broken packages.
    - 'demo-dev : Depends: libstdc++-7-dev but it is not installable'
    - log: 'nothing provides perl-URI-Encode needed by demo-1.0.x86_64'
      says: EPEL
  miss:
    - 'Depends: libc6 (>= 2.34)'
  confirm: |
    held: libdemo
    blocked
  refute: installable
