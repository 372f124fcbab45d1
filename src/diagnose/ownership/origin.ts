import type { Frame } from "../../failures/failure.js";
import type { Project } from "../diagnosis.js";
import { isOwnName, normaliseName, ownStems } from "./project.js";

/** Whose code a frame runs. */
export type Origin =
  | { readonly owner: "project" }
  /** An installed package of somebody else's. */
  | { readonly owner: "package"; readonly name: string; readonly tracker?: string }
  /** The language's runtime, a system library or a launcher script. */
  | { readonly owner: "runtime" }
  /** A file outside every package, such as the reporter's script. */
  | { readonly owner: "local" }
  /** A path relative to some source tree, which may well be the project's. */
  | { readonly owner: "unplaced" };

const PROJECT: Origin = { owner: "project" };
const RUNTIME: Origin = { owner: "runtime" };

const PACKAGE_FOLDERS = new Set(["site-packages", "dist-packages", "node_modules"]);
/** The reporter names the folder inside one of these, often after the project, so its name proves nothing. */
const NAMING_FOLDERS = new Set(["home", "Users", "envs", ".virtualenvs", "venvs"]);

// /usr/lib/python3.10/contextlib.py, <frozen runpy>, node:internal/modules/cjs/loader, /usr/local/go/src/runtime/proc.go
const RUNTIME_FILE =
  /^<|^node:|^internal\/|\/lib(?:64)?\/python\d|\/Lib\/|^\/rustc\/|\/go\/src\/[a-z]{2,12}\/|\/usr\/include\/|(?:^|\/)(?:lib(?:c|m|pthread|stdc\+\+|gcc_s|python[\d.]{1,5})\.so|ld-linux)|\/bin\/[\w-]{1,60}$/;
// java.base/java.lang.Thread
const RUNTIME_CLASS = /^(?:javax?|jdk|sun|com\.sun|kotlinx?|scala|android|com\.android|dalvik|System|Microsoft)\./;
// org.apache.spark.SparkContext
const CLASS_NAME = /^(?:[A-Za-z_][\w$]{0,60}\.){2,12}[A-Z<]/;
// /root/go/pkg/mod/github.com/spf13/cobra@v1.8.0/command.go
const GO_MODULE = /\/(?:pkg\/mod|vendor)\/([\w-]+\.[a-z]+\/[\w!.-]+(?:\/[\w!.-]+)?)[@/]/;
// /root/.cargo/registry/src/index-6f17d22b/tokio-1.35.0/src/task.rs
const CRATE = /\/registry\/src\/[^/]{1,80}\/([\w-]{1,60})-\d{1,4}\.\d/;
// libtorch_cuda.so.2
const SHARED_LIBRARY = /\.(?:so|dylib|dll)(?:\.[\d.]{1,20})?$/;
const ABSOLUTE_PATH = /^(?:file:|~|[A-Za-z]:)?\//;
// mooncake::TransferEngine::init, volcano.sh/volcano/pkg/scheduler.Run, ggml_abort
const NAMESPACE = /^[\w-]{1,60}(?=::)|^[\w-]{1,40}\.[a-z]{2,6}\/[\w/-]{1,120}/;

// ComfyUI/custom_nodes/Example/nodes.py, node_modules/vite-plugin-example/index.js
const PLUG_IN_FILE =
  /[/\\](?:custom_(?:nodes|components)|extensions|addons|transformers_modules)[/\\]([^/\\]{1,100})[/\\]|node_modules[/\\](\w{1,40}-plugin-[\w-]{1,60})/;

/** Whose plug-in a file belongs to, or null for a file outside any plug-in's folder. */
function plugInOwner(project: Project, file: string): "project" | "other" | null {
  const [, folder, module] = PLUG_IN_FILE.exec(file) ?? [];
  const name = folder ?? module;
  if (name === undefined) return null;
  // A plug-in's repository mostly adds its host's name to the folder's, as in `porch-cam-ha-integration`.
  return isOwnName(project, name) || `-${normaliseName(project.name)}-`.includes(`-${normaliseName(name)}-`)
    ? "project"
    : "other";
}

export function isOthersPlugIn(project: Project, file: string): boolean {
  return plugInOwner(project, file) === "other";
}

export function isInstalled({ file }: Frame): boolean {
  return [...PACKAGE_FOLDERS].some((folder) => file.includes(folder));
}

function withoutExtensions(file: string): string {
  return file.split(".")[0] ?? file;
}

function packageOrigin(project: Project, name: string): Origin {
  const isScopedByOwner = name.toLowerCase() === `@${project.repo?.toLowerCase()}`;
  return isScopedByOwner || isOwnName(project, name) ? PROJECT : { owner: "package", name };
}

function installedOrigin(project: Project, folders: readonly string[]): Origin | null {
  const at = folders.findLastIndex((folder) => PACKAGE_FOLDERS.has(folder));
  const name = at < 0 ? undefined : folders[at + 1];
  if (name === undefined) return null;
  // A dependency that is installed inside the project's package only runs because the project called it.
  const holder = folders.slice(0, at).lastIndexOf("node_modules");
  if (holder >= 0 && isOwnName(project, folders[holder + 1] ?? "")) return PROJECT;
  if (name.startsWith("@")) return packageOrigin(project, `${name}/${folders[at + 2] ?? ""}`);
  if (name === ".bin") return RUNTIME;
  return packageOrigin(project, folders[at] === "node_modules" ? name : withoutExtensions(name));
}

function goOrigin(project: Project, module: string): Origin {
  if (module.startsWith("golang.org/toolchain")) return RUNTIME;
  const [host, ...parts] = module.split("/");
  if (parts.slice(0, 2).some((part) => isOwnName(project, part))) return PROJECT;
  const name = [host, ...parts.slice(0, 2)].join("/");
  return host === "github.com"
    ? { owner: "package", name, tracker: `https://${name}/issues` }
    : { owner: "package", name };
}

function classOrigin(project: Project, name: string): Origin {
  const parts = name.split(".");
  if (parts.some((part) => ownStems(project).includes(normaliseName(part)))) return PROJECT;
  if (project.packages.some((own) => name.startsWith(`${own}.`))) return PROJECT;
  return RUNTIME_CLASS.test(name) ? RUNTIME : { owner: "package", name: parts.slice(0, -1).slice(0, 3).join(".") };
}

function hasOwnFolder(project: Project, folders: readonly string[]): boolean {
  return folders.some((folder, at) => !NAMING_FOLDERS.has(folders[at - 1] ?? "") && isOwnName(project, folder));
}

function hasOwnNamespace(project: Project, { function: name }: Frame): boolean {
  const namespace = NAMESPACE.exec(name ?? "")?.[0];
  return (
    namespace
      ?.split("/")
      .slice(0, 3)
      .some((part) => isOwnName(project, part)) ?? false
  );
}

/** The innermost package folder decides, so a virtual environment that is named after the project does not count. */
export function originOf(project: Project, frame: Frame): Origin {
  const path = frame.file.replaceAll("\\", "/");
  const parts = path.split("/");
  const base = parts.at(-1) ?? "";
  if (hasOwnNamespace(project, frame) || (SHARED_LIBRARY.test(base) && isOwnName(project, base))) return PROJECT;
  if (plugInOwner(project, path) === "project") return PROJECT;
  const installed = installedOrigin(project, parts);
  if (installed) return installed;
  const module = GO_MODULE.exec(path)?.[1];
  if (module !== undefined) return goOrigin(project, module);
  const crate = CRATE.exec(path)?.[1];
  if (crate !== undefined) return packageOrigin(project, crate);
  if (RUNTIME_FILE.test(path)) return path.includes("/bin/") && isOwnName(project, base) ? PROJECT : RUNTIME;
  const qualified = [base, frame.function ?? ""].find((name) => CLASS_NAME.test(name));
  if (qualified !== undefined) return classOrigin(project, qualified);
  if (hasOwnFolder(project, parts.slice(0, -1))) return PROJECT;
  if (SHARED_LIBRARY.test(base)) return RUNTIME;
  if (ABSOLUTE_PATH.test(path)) return { owner: "local" };
  if (base.endsWith(".py")) return { owner: parts.length === 1 ? "local" : "unplaced" };
  return isOwnName(project, withoutExtensions(base)) ? PROJECT : { owner: "unplaced" };
}
