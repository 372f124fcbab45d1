// Reads the names under which a project's code shows up in traces, from one manifest's text.
import { parse as parseToml } from "smol-toml";
import * as z from "zod";

export interface OwnNames {
  readonly packages?: readonly (string | undefined)[];
  readonly libraries?: readonly (string | undefined)[];
}

const named = z.object({ name: z.string().optional() }).optional();
const folders = z.array(z.string()).catch([]);

const pyprojectSchema = z.object({
  project: named,
  tool: z
    .object({
      poetry: named,
      flit: z.object({ module: named }).optional(),
      setuptools: z.object({ packages: folders }).optional(),
    })
    .optional(),
});
const cargoSchema = z.object({ package: named, lib: named });

// setuptools.setup(
const SETUP_CALL = /^[ \t]{0,8}(?:setuptools\.)?setup\(/m;
// name = "mooncake", as an argument of setup()
const SETUP_NAME = /[\s(,]name {0,8}= {0,8}["']([\w.-]{1,100})["']/;
// name = mooncake
const SETUP_CFG_NAME = /^name {0,8}[=:] {0,8}([\w.-]{1,100})/m;
// module github.com/owner/name
const GO_MODULE = /^module[ \t]{1,8}"?([\w./~-]{1,200})/m;
// <groupId>org.example</groupId>
const MAVEN_GROUP = /<groupId>\s{0,40}([\w.-]{1,200})\s{0,40}</;
// Where a POM starts to name other projects: <dependencies>
const MAVEN_FOREIGN = /<(?:dependencies|dependencyManagement|build|profiles|reporting)>/;
// group = "org.example"
const GRADLE_GROUP = /^[ \t]{0,8}group {0,8}(?:= {0,8})?["']([\w.-]{1,200})["']/m;
// project(mooncake CXX)
const CMAKE_PROJECT = /^[ \t]{0,8}project {0,8}\(\s{0,20}"?([\w.+-]{1,100})/im;
// add_library(transfer_engine SHARED a.cpp)
const CMAKE_LIBRARY = /^[ \t]{0,8}add_library {0,8}\(\s{0,20}([\w+-]{1,100})\s([^)]{0,40})/gim;
// A target that builds no shared library of the project's: `SHARED IMPORTED`
const CMAKE_NOT_SHARED = /\b(?:IMPORTED|ALIAS|INTERFACE|OBJECT|STATIC)\b/;
// <RootNamespace>Example.Core</RootNamespace>
const DOTNET_NAME = /<(?:RootNamespace|AssemblyName)>([\w.]{1,200})</;

const READERS: Readonly<Record<string, (text: string) => OwnNames>> = {
  "pyproject.toml": readPyproject,
  "setup.py": (text) => ({ packages: [SETUP_NAME.exec(text.slice(text.search(SETUP_CALL)))?.[1]] }),
  "setup.cfg": (text) => ({ packages: [SETUP_CFG_NAME.exec(text)?.[1]] }),
  "package.json": (text) => ({ packages: [named.parse(JSON.parse(text))?.name] }),
  "Cargo.toml": readCargo,
  "go.mod": (text) => ({ packages: [GO_MODULE.exec(text)?.[1]] }),
  "pom.xml": readPom,
  "build.gradle": readGradle,
  "build.gradle.kts": readGradle,
  "CMakeLists.txt": readCmake,
};

/** Undefined for a file that is no manifest. The reader throws if the text is not well formed. */
export function readerFor(fileName: string): ((text: string) => OwnNames) | undefined {
  if (fileName.endsWith(".csproj")) {
    return (text) => ({ packages: [DOTNET_NAME.exec(text)?.[1] ?? fileName.slice(0, -".csproj".length)] });
  }
  return Object.hasOwn(READERS, fileName) ? READERS[fileName] : undefined;
}

function readPyproject(text: string): OwnNames {
  const { project, tool } = pyprojectSchema.parse(parseToml(text));
  const modules = (tool?.setuptools?.packages ?? []).map((name) => name.split(".")[0]);
  return { packages: [project?.name, tool?.poetry?.name, tool?.flit?.module?.name, ...modules] };
}

function readCargo(text: string): OwnNames {
  const manifest = cargoSchema.parse(parseToml(text));
  return { packages: [manifest.package?.name, manifest.lib?.name] };
}

/** A Maven parent's group is often a framework's, so only the project's own group counts. */
function readPom(text: string): OwnNames {
  const [head = ""] = text.split(MAVEN_FOREIGN, 1);
  const [beforeParent = "", rest = ""] = head.split("<parent>", 2);
  return { packages: [MAVEN_GROUP.exec(beforeParent + (rest.split("</parent>", 2)[1] ?? ""))?.[1]] };
}

function readGradle(text: string): OwnNames {
  return { packages: [GRADLE_GROUP.exec(text)?.[1]] };
}

function readCmake(text: string): OwnNames {
  const targets = [...text.matchAll(CMAKE_LIBRARY)].filter(([, , kind = ""]) => !CMAKE_NOT_SHARED.test(kind));
  return { packages: [CMAKE_PROJECT.exec(text)?.[1]], libraries: targets.map(([, name]) => `lib${name}`) };
}
