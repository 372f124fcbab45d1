// Writes every generated file: schemas/, docs/catalogue.md and dist/.
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import compileCatalog from "./catalog/compile.js";
import { writeCatalogReference } from "./catalog/reference.js";
import { configJsonSchema } from "./config-schema.js";
import { buildDist } from "./dist.js";
import { resultJsonSchema } from "./result-schema.js";

compileCatalog();
writeFileSync("schemas/config.schema.json", configJsonSchema());
writeFileSync("schemas/result.schema.json", resultJsonSchema());
await writeCatalogReference();
const files = await buildDist();
rmSync("dist", { recursive: true, force: true });
for (const [name, text] of files) {
  const path = join("dist", name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
}
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.types.json"], { stdio: "inherit" });
