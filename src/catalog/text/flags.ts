// The words of a command line, where "--tp=2" is two and quotes are dropped
const WORD_BREAK = /[ ="']/;

function plainName(flag: string): string {
  return flag.replace("--", "").replace(/^-/, "").replaceAll("_", "-");
}

/** The value that a command gives to any of these flags, which are named without dashes. The last one counts. */
export function flagValue(command: string | undefined, ...names: string[]): string | undefined {
  const words = (command ?? "").split(WORD_BREAK).filter((word) => word !== "");
  const at = words.findLastIndex((word) => word.startsWith("-") && names.includes(plainName(word)));
  const value = at < 0 ? undefined : words[at + 1];
  return value?.startsWith("--") ? undefined : value;
}
