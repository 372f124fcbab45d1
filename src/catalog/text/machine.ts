// Commands that cannot work on some machines. No built-in advice names one there, whatever its signature says.
import type { Facts } from "../facts.js";

type Rule = readonly [commands: RegExp, isImpossible: (facts: Facts) => boolean];

const otherVendor =
  (vendor: string) =>
  ({ gpuVendor, os }: Facts): boolean =>
    os === "macos" || (gpuVendor !== undefined && gpuVendor !== vendor);
const otherSystem =
  (system: string) =>
  ({ os }: Facts): boolean =>
    os !== undefined && os !== system;
const notLinux = otherSystem("linux");
const otherDistro =
  (...family: string[]) =>
  (facts: Facts): boolean =>
    notLinux(facts) || (facts.distro !== undefined && !family.includes(facts.distro));

/** Each pattern finds a command at the start of a code span, or after `sudo`, a pipe or a semicolon. */
const RULES: readonly Rule[] = [
  [/^nvidia-(?:smi|ctk|modprobe)\b/, otherVendor("nvidia")],
  [/^(?:rocm-smi|amd-smi|rocminfo|amdgpu-install)\b/, otherVendor("amd")],
  [/^npu-smi\b/, otherVendor("ascend")],
  // The kernel belongs to the host.
  [
    /^(?:modprobe|rmmod|insmod|dkms|update-initramfs|dracut|update-grub|mokutil)\b/,
    (facts) => notLinux(facts) || facts.wsl !== undefined || facts.container !== undefined,
  ],
  [/^(?:apt(?:-get|-cache|-mark|-key|-file)?|dpkg(?:-query)?|add-apt-repository)\b/, otherDistro("ubuntu", "debian")],
  [/^(?:dnf|yum)\b/, otherDistro("fedora", "rhel")],
  [/^(?:brew|xcode-select|xcrun|otool)\b/, otherSystem("macos")],
  [/^(?:winget|choco|setx)\b/, otherSystem("windows")],
  [/^(?:ldd|ldconfig|lspci|lsmod|lscpu|systemctl|journalctl|dmesg|getenforce|ss -|free -|ip (?:-|a|r|l))/, notLinux],
  [/^sudo /, ({ sudo }) => sudo === "no"],
  [/^(?:sudo|ulimit|chmod|chown|lsof|uname|df -|ls -|grep |command -v|which )/, ({ os }) => os === "windows"],
];

// "a | b; c && d"
const COMMAND_BREAK = /[;|&(]/;
// "sudo -E " or "LANG=C "
const LEAD_IN = /^(?:sudo (?:-\w{1,4} )?)?(?:[A-Z_]{1,40}=\S{1,80} )?/;

export function isPossible(shell: string, facts: Facts): boolean {
  const commands = shell.split(COMMAND_BREAK).flatMap((part) => [part.trim(), part.trim().replace(LEAD_IN, "")]);
  return !RULES.some(([pattern, isImpossible]) => isImpossible(facts) && commands.some((one) => pattern.test(one)));
}

const GPU_STATUS: Readonly<Record<string, string>> = {
  nvidia: "nvidia-smi",
  amd: "rocm-smi",
  ascend: "npu-smi info",
  intel: "xpu-smi discovery",
};

/** The command that lists this machine's GPUs; null where the vendor is not known. */
export function gpuStatusCommand({ gpuVendor }: Facts): string | null {
  return GPU_STATUS[gpuVendor ?? ""] ?? null;
}
