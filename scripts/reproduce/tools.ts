import { spawnSync } from "node:child_process";

/** Debian's and Ubuntu's package for each tool that is not named after it. */
const PACKAGES: Readonly<Record<string, string>> = {
  ar: "binutils",
  "c++": "g++",
  cc: "gcc",
  go: "golang-go",
  ip: "iproute2",
  jar: "default-jdk-headless",
  java: "default-jdk-headless",
  javac: "default-jdk-headless",
  keytool: "default-jdk-headless",
  ld: "binutils",
  mvn: "maven",
  node: "nodejs",
  npx: "npm",
  objdump: "binutils",
  pip: "python3-pip",
  pip3: "python3-pip",
  python: "python-is-python3",
  readelf: "binutils",
  ss: "iproute2",
  ssh: "openssh-client",
  venv: "python3-venv",
};

/** `venv` is not a program. It stands for Python's ensurepip module, which Debian ships in a package of its own. */
export function isInstalled(tool: string): boolean {
  const probe = tool === "venv" ? "python3 -c 'import ensurepip'" : 'command -v "$0"';
  return spawnSync("bash", ["-c", probe, tool]).status === 0;
}

export function missingPackages(tools: readonly string[]): string[] {
  const missing = [...new Set(tools)].filter((tool) => !isInstalled(tool));
  return [...new Set(missing.map((tool) => PACKAGES[tool] ?? tool))];
}
