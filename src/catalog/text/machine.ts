// Which system a failure happened on, and which commands cannot work there. Built-in advice never names such a command.
import type { Failure } from "../../failures/failure.js";
import type { Facts } from "../facts.js";
import { codeSpansIn } from "./advice-text.js";

/**
 * Text that only a failure on that system prints. `.dll` and `.so` are no signs: .NET and Python use them
 * everywhere.
 */
const SYSTEM_SIGNS: readonly (readonly [os: string, sign: RegExp])[] = [
  // fatal error LNK1181   error C2065   C:\src   /mingw64/bin   [WinError 5]
  [
    "windows",
    /\b(?:LNK\d{4}|error C\d{4})\b|(?:^|[\s'"(])[A-Za-z]:(?:\\|\/\w)|(?:^|[\s'"])\/(?:mingw(?:32|64)|ucrt64|cygdrive)\/|\bWinError \d|DLL load failed|is not recognized as (?:an internal|the name)/,
  ],
  // libomp.dylib   dyld[12]:   ld: library not found for -lomp
  [
    "macos",
    /\.dylib\b|\bdyld(?:\[\d{1,10}\])?:|\bld: (?:library|framework) (?:not found|')|symbol(?:s|\(s\) not found) for architecture|\bxcrun: error|\/opt\/homebrew\/|\/Library\/(?:Developer|Frameworks)\//,
  ],
  // /usr/lib/x86_64-linux-gnu/libc.so.6   libGL.so.1: cannot open shared object file
  ["linux", /\/lib\/\w{1,12}-linux-gnu\/|\/dist-packages\/|cannot open shared object file/],
];

function systemShownIn(texts: readonly string[]): string | undefined {
  const shown = SYSTEM_SIGNS.filter(([, sign]) => texts.some((text) => sign.test(text)));
  return shown.length === 1 ? shown[0]?.[0] : undefined;
}

/**
 * The facts, corrected by the system that the failure itself shows. A report may describe another machine than the one
 * that failed, so the error line overrules it. The frames and neighbouring lines only fill in an unknown system.
 */
export function withSystemOf({ root, frames, nearby }: Failure, facts: Facts): Facts {
  const os = systemShownIn([root.text]) ?? facts.os ?? systemShownIn([...frames.map(({ file }) => file), ...nearby]);
  return os === facts.os ? facts : { ...facts, os, distro: os === "linux" ? facts.distro : undefined };
}

type Rule = readonly [command: RegExp, isImpossible: (facts: Facts) => boolean];

const otherVendor =
  (vendor: string) =>
  ({ gpuVendor, os }: Facts): boolean =>
    os === "macos" || (gpuVendor !== undefined && gpuVendor !== vendor);
const otherSystem =
  (...systems: string[]) =>
  ({ os }: Facts): boolean =>
    os !== undefined && !systems.includes(os);
const notLinux = otherSystem("linux");
const otherDistro =
  (...family: string[]) =>
  (facts: Facts): boolean =>
    notLinux(facts) || (facts.distro !== undefined && !family.includes(facts.distro));

/** Each pattern is tried on every command of a code span, with and without its `sudo`. */
const RULES: readonly Rule[] = [
  [/^nvidia-(?:smi|ctk|modprobe)\b/, otherVendor("nvidia")],
  [/^(?:rocm-smi|amd-smi|rocminfo|amdgpu-install)\b/, otherVendor("amd")],
  [/^npu-smi\b/, otherVendor("ascend")],
  // Neither WSL nor a container can change the kernel that it runs on.
  [
    /^(?:modprobe|rmmod|insmod|dkms|update-initramfs|dracut|update-grub|mokutil)\b/,
    (facts) => notLinux(facts) || facts.wsl !== undefined || facts.container !== undefined,
  ],
  [/^(?:apt(?:-get|-cache|-mark|-key|-file)?|dpkg(?:-query)?|add-apt-repository)\b/, otherDistro("ubuntu", "debian")],
  [/^(?:dnf|yum)\b/, otherDistro("fedora", "rhel")],
  [/^apk /, otherDistro("alpine")],
  // MSYS2, on Windows, has pacman too.
  [/^pacman /, (facts) => facts.os !== "windows" && otherDistro("arch")(facts)],
  [/^(?:brew|xcode-select|xcodebuild|xcrun|otool|sw_vers|xattr|softwareupdate)\b/, otherSystem("macos")],
  [/^(?:winget|choco|setx|where\.exe|findstr)\b/, otherSystem("windows")],
  [/^(?:ldd|ldconfig|lspci|lsmod|lscpu|systemctl|journalctl|dmesg|getenforce|ss -|free -|ip (?:-|a|r|l))/, notLinux],
  [/^(?:usermod|setsebool|timedatectl|findmnt|rpm) /, notLinux],
  [/\bLD_LIBRARY_PATH\b|^getent /, otherSystem("linux", "bsd")],
  [/^sudo /, ({ sudo }) => sudo === "no"],
  [
    /^(?:sudo|ulimit|chmod|chown|lsof|uname|df -|ls [-/]|(?:grep|command|which|export|unset|source|printenv|file|head|sed|for|do) |done$|find \/)|\/dev\/null/,
    ({ os }) => os === "windows",
  ],
];

// The separators of "a | b; c && d"
const COMMAND_BREAK = /[;|&(]/;
// "sudo -E " or "LANG=C "
const COMMAND_PREFIX = /^(?:sudo (?:-\w{1,4} )?)?(?:[A-Z_]{1,40}=\S{1,80} )?/;
// "On Windows or macOS, ..." as a sentence, or "(`LIB` on Windows)"
const SYSTEM_CLAUSE =
  /(?:^\(?[Oo]n|^\(`[^`]{1,200}` on) ((?:Windows|macOS|Linux)(?: (?:or|and) (?:Windows|macOS|Linux))?)[,)]/;

export function canRun(shell: string, facts: Facts): boolean {
  const commands = shell.split(COMMAND_BREAK).flatMap((part) => [part.trim(), part.trim().replace(COMMAND_PREFIX, "")]);
  return !RULES.some(([pattern, isImpossible]) => isImpossible(facts) && commands.some((one) => pattern.test(one)));
}

/** Whether a sentence or parenthesis names only commands that can run on the machine, and is not for another system. */
export function suitsMachine(text: string, facts: Facts): boolean {
  const meantFor = SYSTEM_CLAUSE.exec(text)?.[1]?.toLowerCase();
  const systems = [facts.os ?? "", ...(facts.wsl ? ["windows"] : [])];
  if (meantFor && !systems.some((system) => meantFor.includes(system))) return false;
  return codeSpansIn(text).every((span) => canRun(span, facts));
}

// `sudo apt-get install zlib1g-dev`
const APT_INSTALL = /`(?:sudo )?apt(?:-get)? install [^`]{1,300}`/;

/** Where the report shows no distribution, advice gives the apt command, and this says whom that command is for. */
export function withDistroNamed(markdown: string, { distro }: Facts): string {
  const isClear = distro !== undefined || markdown.includes("Debian") || markdown.includes("Ubuntu");
  return isClear ? markdown : markdown.replace(APT_INSTALL, "$& on Debian or Ubuntu");
}

const GPU_STATUS_COMMANDS: Readonly<Record<string, string>> = {
  nvidia: "nvidia-smi",
  amd: "rocm-smi",
  ascend: "npu-smi info",
  intel: "xpu-smi discovery",
};

/** The command that lists this machine's GPUs; null where the vendor is not known. */
export function gpuStatusCommand({ gpuVendor }: Facts): string | null {
  return GPU_STATUS_COMMANDS[gpuVendor ?? ""] ?? null;
}

/** Whether a link's address shows that it is a guide for Linux, and the machine runs something else. */
export function isGuideForOtherSystem(link: string, facts: Facts): boolean {
  return link.includes("linux") && notLinux(facts);
}
