import { anyOf } from "../../log/regex.js";
import type { Found } from "./found.js";

// Ubuntu 22.04.5 LTS (aarch64)
const DISTRO =
  /\b(?:ubuntu|debian|fedora|centos|rocky|almalinux|red hat|rhel|amazon linux|openeuler|arch linux|manjaro|alpine|opensuse|suse|sles|nixos|linux mint|pop!_os)\b/i;
// Linux-6.8.0-1041-nvidia-64k-aarch64-with-glibc2.35
const LINUX = /\b(?:linux|wsl2?)\b/i;
// built with Apple clang version 15.0.0 for arm64-apple-darwin23.4.0
const MACOS = /\b(?:mac ?(?:os|book)|mac\b|os ?x\b|darwin)/i;
// Microsoft Windows 11 Pro, MINGW64_NT-10.0
const WINDOWS = /\b(?:windows|win(?:32|64|10|11)|msvc|msys2?|cygwin|(?:mingw(?:32|64)|msys|cygwin)_nt)\b/i;
// x86_64-unknown-freebsd14.1
const BSD = /\b(?:free|open|net|dragonfly ?)bsd/i;
// x86_64-linux-gnu
const ARCHITECTURE = /\b(?:x86[_-]64|amd64|x64|aarch64|arm64|ppc64le|s390x|riscv64)\b/i;

export const ANY_PLATFORM = anyOf(DISTRO, LINUX, MACOS, WINDOWS, BSD, ARCHITECTURE);

const FAMILIES: Readonly<Record<string, string>> = {
  centos: "rhel",
  rocky: "rhel",
  almalinux: "rhel",
  "red hat": "rhel",
  "amazon linux": "rhel",
  openeuler: "rhel",
  "arch linux": "arch",
  manjaro: "arch",
  opensuse: "suse",
  sles: "suse",
  "linux mint": "ubuntu",
  "pop!_os": "ubuntu",
  "x86-64": "x86_64",
  amd64: "x86_64",
  x64: "x86_64",
  arm64: "aarch64",
};

function familyOf(pattern: RegExp, text: string): string | undefined {
  const name = pattern.exec(text)?.[0].toLowerCase();
  return name === undefined ? undefined : (FAMILIES[name] ?? name);
}

/** Reads a description of a system, such as `Ubuntu 22.04 (x86_64)` or a target triple. */
export function readPlatform(text: string): Found {
  const distro = familyOf(DISTRO, text);
  const arch = familyOf(ARCHITECTURE, text);
  if (distro !== undefined || LINUX.test(text)) return { os: "linux", distro, arch };
  if (MACOS.test(text)) return { os: "macos", arch };
  if (WINDOWS.test(text)) return { os: "windows", arch };
  return { os: BSD.test(text) ? "bsd" : undefined, arch };
}
