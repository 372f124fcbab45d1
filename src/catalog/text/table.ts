// Looks up the package that provides a missing header, library, module or command, in signatures/tables/.
import type { Facts } from "../facts.js";
import type { TableEntry } from "../schema.js";

/** By the table's name, then by key. */
export type Tables = Readonly<Record<string, Readonly<Record<string, TableEntry>>>>;

type Manager = keyof TableEntry;

export interface Remedy {
  readonly package: string;
  /** The command that installs the package. */
  readonly install: string;
}

const COMMANDS: Readonly<Record<Manager, string>> = {
  apt: "sudo apt-get install",
  dnf: "sudo dnf install",
  pacman: "sudo pacman -S",
  apk: "sudo apk add",
  brew: "brew install",
  conda: "conda install -c conda-forge",
  pip: "python -m pip install",
  winget: "winget install",
};

const DISTRO_MANAGERS: readonly (readonly [Manager, readonly string[]])[] = [
  ["apt", ["ubuntu", "debian", "mint", "linuxmint", "pop", "raspbian", "kali"]],
  ["dnf", ["fedora", "rhel", "centos", "rocky", "alma", "almalinux", "amazon", "amzn", "openeuler", "anolis"]],
  ["pacman", ["arch", "manjaro"]],
  ["apk", ["alpine"]],
];

const MAX_KEY_LENGTH = 300;

/** Null where the table does not know the name, or has no package for the reporter's system. */
export function lookUp(tables: Tables, table: string, key: string, facts: Facts): Remedy | null {
  const entries = Object.hasOwn(tables, table) ? tables[table] : undefined;
  if (!entries || key.length > MAX_KEY_LENGTH) return null;
  const known = spellings(key).find((spelling) => Object.hasOwn(entries, spelling));
  const entry = known === undefined ? undefined : entries[known];
  // pip comes first because a system package does not reach a virtual environment.
  for (const manager of ["pip", systemManager(facts), "conda"] as const) {
    const name = manager && entry?.[manager];
    if (manager === "conda" && facts.installer !== "conda") continue;
    if (manager && name) return { package: name, install: `${commandOf(manager, facts)} ${name}` };
  }
  return null;
}

/**
 * The keys to try for a name: `libnuma.so` for `/usr/lib/libnuma.so.1` or the linker's `numa`, `cv2` for
 * `cv2.typing`.
 */
function spellings(key: string): string[] {
  const file = key.slice(Math.max(key.lastIndexOf("/"), key.lastIndexOf("\\")) + 1);
  // A header's directory is part of its name: `linux/time.h` is not `time.h`.
  const parts = (file.includes(".so") || !file.includes(".") ? file : key).split(".");
  return [key, ...parts.map((_, dropped) => parts.slice(0, parts.length - dropped).join(".")), `lib${key}.so`];
}

function systemManager({ os, distro }: Facts): Manager | null {
  if (os === "macos") return "brew";
  if (os === "windows") return "winget";
  if (os === "bsd") return null;
  if (!distro) return "apt";
  return DISTRO_MANAGERS.find(([, distros]) => distros.includes(distro))?.[0] ?? null;
}

function commandOf(manager: Manager, { installer, container }: Facts): string {
  // An environment that uv made has no pip, and containers seldom have sudo.
  if (manager === "pip" && installer === "uv") return "uv pip install";
  return container ? COMMANDS[manager].replace("sudo ", "") : COMMANDS[manager];
}
