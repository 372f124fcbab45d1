// Compiles signatures/ into .generated/, then runs the examples under each path given:
//   npm run signatures -- signatures/cuda signatures/memory/host-oom.yml
import { relative, resolve } from "node:path";
import compileCatalog from "./catalog/compile.js";

function idPrefixOf(path: string): string {
  const name = relative("signatures", resolve(path)).replaceAll("\\", "/");
  if (name.endsWith(".yml")) return name.slice(0, -".yml".length);
  return name && `${name}/`;
}

compileCatalog();
const paths = process.argv.slice(2);
if (paths.length > 0) {
  // Imported late, because these modules load the catalogue that has only just been compiled.
  const { printReport } = await import("../src/cli/signatures/actions.js");
  const { testBuiltins } = await import("../src/authoring/test.js");
  const report = testBuiltins(paths.map(idPrefixOf));
  if (report.signatures === 0) throw new Error(`No signature is under ${paths.join(" or ")}.`);
  await printReport(process, report);
}
