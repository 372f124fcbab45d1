version: 1
id: rocm/package-conflict
kind: environment
title: the ROCm packages conflict with others on this system
confidence: possible
patterns:
  - '(?:rocm|amdgpu|rock|hip|hsa|rocblas|miopen)[\w.+-]* : (?:Pre)?Depends: '
  - 'Unable to locate package (?:rocm|amdgpu|rock-|hip)'
  - 'nothing provides .* needed by (?:rocm|amdgpu|hip|hsa)'
  - 'Unsupported OS: /etc/os-release'
  - 'amdgpu-install.{0,60}(?:Unsupported|not supported)|Unsupported (?:DEB|RPM)-based OS|Usecase implementation ''\w+'' is not supported or invalid'
supportedBy:
  - when:
      text: 'Unsupported (?:\w+-based )?OS'
    reason: the installer does not support this distribution
  - when:
      text: 'Depends: (?:rocm|hip)\S* \(= [^)]+\) but \d[\d.]*-\d+(?:build\d+|ubuntu\d+)? is to be installed'
    reason: the distribution's own ROCm package is taking the place of AMD's
cause: The package manager cannot satisfy ROCm's dependencies. Usually the repository is meant for another distribution release, or the distribution's own ROCm packages or an older install are in the way.
check: cat /etc/os-release; grep -r radeon /etc/apt/sources.list.d /etc/yum.repos.d
fix: Remove earlier ROCm and `amdgpu` packages and their repository entries. Then follow the install guide for exactly your distribution release, including its package pinning.
projectBugIf: it happens on a fresh install of a supported distribution
links:
  - https://github.com/ROCm/rocm-install-on-linux/blob/09d1005562d71739a23ca4f2b60bf34b2a640b02/docs/reference/install-faq.rst
examples:
  match:
    - 'rocm-gdb : Depends: libpython3.8 but it is not installable'
    - 'E: Unable to locate package rocm-dkms'
    - 'Unsupported DEB-based OS: /etc/os-release ID ''pop'''
    - 'rocm-hip-runtime : Depends: rocminfo (= 1.0.0.60200-66~24.04) but 5.7.1-3build1 is to be installed'
  miss:
    - 'Depends: libc6 (>= 2.34)'
