import type { Project } from "../diagnosis.js";

/** What config adds to the names that the repository's own name gives. */
export interface OwnNames {
  readonly packages?: readonly string[] | undefined;
  readonly libraries?: readonly string[] | undefined;
  readonly images?: readonly string[] | undefined;
}

// llama-cpp
const LANGUAGE_SUFFIX = /-(?:cpp|js|ts|rs|go|py|python|java|node|net|rb|jl)$/;
// node-fetch, pytorch
const LANGUAGE_PREFIX = /^(?:(?:python|node|go|rust|py)-|py(?=[a-z]{4}))/;
// ggml-org
const FAMILY_OWNER = /^([a-z0-9]{3,39})-(?:org|project|team|dev)$/;
// libtransfer_engine.so.1
const LIBRARY_EXTENSION = /\.(?:so|dylib|dll|pyd|a|lib|exe)(?:\.[\d.]{1,20})?$/i;
const SEPARATORS = /[-_.]/g;

/** Words that repositories spell out and packages shorten. */
const SHORT_FORMS: Readonly<Record<string, string>> = { attention: "attn", kubernetes: "k8s", extension: "ext" };

/** One spelling for `Flash_Attn`, `flash-attn` and `flash.attn`. */
export function normaliseName(name: string): string {
  return name.toLowerCase().replace(SEPARATORS, "-");
}

function spellings(repoName: string): string[] {
  const name = normaliseName(repoName);
  const shortened = name
    .split("-")
    .map((word) => (Object.hasOwn(SHORT_FORMS, word) ? SHORT_FORMS[word] : word))
    .join("-");
  const bare = [name.replace(LANGUAGE_SUFFIX, ""), name.replace(LANGUAGE_PREFIX, "")];
  return [name, shortened, name.replaceAll("-", ""), ...bare.filter((stem) => stem.length > 2)];
}

/**
 * An organisation called `sgl-project` ships `sgl_kernel` too. A repository that extends the family's name, such as
 * `vllm-ascend`, is a plug-in: the family's main package is its upstream.
 */
function familyName(owner: string, repoName: string): string[] {
  const family = FAMILY_OWNER.exec(owner.toLowerCase())?.[1];
  return family === undefined || `${normaliseName(repoName)}-`.startsWith(`${family}-`) ? [] : [family];
}

/** The project's own names: those that its repository's name suggests, and those that config lists. */
export function inferProject(repo: string | null, own: OwnNames = {}): Project {
  const [owner = "", name = ""] = repo?.split("/") ?? [];
  const inferred = name === "" ? [] : [...spellings(name), ...familyName(owner, name)];
  return {
    name,
    repo,
    packages: [...new Set([...(own.packages ?? []), ...inferred])],
    libraries: [...new Set([...(own.libraries ?? []), ...inferred.map((stem) => `lib${stem}`)])],
    images: [...new Set(own.images ?? [])],
  };
}

function stemOf(name: string): string {
  return normaliseName(name.replace(LIBRARY_EXTENSION, "")).replace("@", "").replace("/", "-");
}

const stemsByProject = new WeakMap<Project, readonly string[]>();

/** The project's package and library names, normalised. */
export function ownStems(project: Project): readonly string[] {
  let stems = stemsByProject.get(project);
  if (stems === undefined) {
    stems = [...project.packages, ...project.libraries].map(stemOf).filter((stem) => stem !== "");
    stemsByProject.set(project, stems);
  }
  return stems;
}

/** Whether a module, command or library is the project's or named after it: `mooncake_master`, `libnccl.so.2`. */
export function isOwnName(project: Project, name: string): boolean {
  const candidate = stemOf(name);
  return ownStems(project).some(
    (stem) => candidate === stem || (candidate.startsWith(stem) && candidate[stem.length] === "-"),
  );
}
