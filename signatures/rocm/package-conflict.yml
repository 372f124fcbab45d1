version: 1
id: rocm/package-conflict
kind: environment
title: the package manager cannot install ROCm's packages on this system
confidence: possible
patterns:
  - '(?:rocm|amdgpu|rock|hip|hsa|rocblas|miopen)[\w.+-]* : (?:Pre)?Depends: '
  - 'Unable to locate package (?:rocm|amdgpu|rock-|hip)'
  - 'nothing provides .* needed by (?:rocm|amdgpu|hip|hsa)'
  - 'Unsupported OS: /etc/os-release'
  - 'amdgpu-install.{0,60}(?:Unsupported|not supported)|Unsupported (?:DEB|RPM)-based OS|Usecase implementation ''\w+'' is not supported or invalid'
unless:
  - text: 'Depends: (?:rocm|hip)\S* \(= [^)]+\) but \d[\d.]*-\d+(?:build\d+|ubuntu\d+)? is to be installed'
supportedBy:
  - when:
      text: 'Unsupported (?:\w+-based )?OS'
    reason: the installer does not support this distribution
cause:
  - when: { text: 'Unable to locate' }
    text: None of the configured repositories has a package of that name. AMD's may be missing from the list, or the package may have another name in this release.
  - when: { text: 'Unsupported|not supported' }
    text: The installer does not accept this distribution or use case.
  - A dependency cannot be met. Most often the repository is meant for another release of the distribution.
check: grep -E '^(ID|VERSION_CODENAME)=' /etc/os-release; grep -rh radeon /etc/apt/sources.list.d /etc/yum.repos.d
confirmedBy:
  - '^ID="?(?:pop|kali|linuxmint|elementary|zorin|fedora)'
  - output: '^VERSION_CODENAME=noble$'
    without: 'radeon\S* noble|^Suites'
  - output: '^VERSION_CODENAME=jammy$'
    without: 'radeon\S* jammy|^Suites'
refutedBy:
  - output: 'radeon\S* noble'
    without: '^VERSION_CODENAME=[^n]|^ID=[^u]|radeon\S* (?:jammy|focal)'
  - output: 'radeon\S* jammy'
    without: '^VERSION_CODENAME=[^j]|^ID=[^u]|radeon\S* (?:noble|focal)'
fix:
  - when: { text: 'Unable to locate' }
    text: Run `sudo apt update` and see that `repo.radeon.com` is read without errors. Then take the package's name from `apt-cache search rocm`, or from the guide for that very release.
  - when:
      text: 'nothing provides perl'
    text: Enable the EPEL and CodeReady Builder (or PowerTools) repositories, which hold these dependencies.
  - Use the installer and repository made for exactly your distribution release, such as `noble` for Ubuntu 24.04. First remove earlier ROCm and `amdgpu` packages and their repository entries.
projectBugIf: it happens on a fresh install of a supported distribution
links:
  - https://github.com/ROCm/rocm-install-on-linux/blob/09d1005562d71739a23ca4f2b60bf34b2a640b02/docs/reference/install-faq.rst
examples:
  match:
    - 'rocm-gdb : Depends: libpython3.8 but it is not installable'
    - 'E: Unable to locate package rocm-dkms'
    - 'Unsupported DEB-based OS: /etc/os-release ID ''pop'''
  miss:
    - 'Depends: libc6 (>= 2.34)'
  confirm: "ID=ubuntu\nVERSION_CODENAME=noble\ndeb https://repo.radeon.com/rocm/apt/6.2 jammy main"
  refute: "ID=ubuntu\nVERSION_CODENAME=noble\ndeb https://repo.radeon.com/rocm/apt/6.2 noble main"
