// Bundler plug-ins that keep work off the start-up of the Action and the CLI, where Node parses every byte it is given.
import { join } from "node:path";
import type { Plugin } from "esbuild";
import { escapeForJson } from "../src/cli/printable.js";

/** @actions/core imports an HTTP client and a process runner for features that the Action does not use. */
export const leanActionsCore: Plugin = {
  name: "lean-actions-core",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\/(oidc-utils|platform)\.js$/ }, ({ path, resolveDir }) =>
      resolveDir.includes("@actions") ? { path: join(resolveDir, path), sideEffects: false } : undefined,
    ),
};

/** Octokit searches every answer for integers beyond 2^53, which none of the fields that the Action reads can hold. */
export const plainJson: Plugin = {
  name: "plain-json",
  setup(bundler) {
    bundler.onResolve({ filter: /^json-with-bigint$/ }, ({ path }) => ({ path, namespace: "plain-json" }));
    bundler.onLoad({ filter: /./, namespace: "plain-json" }, () => ({
      contents: "export const { parse: JSONParse, stringify: JSONStringify } = JSON;",
    }));
  },
};

/**
 * Leaves the YAML parser, which most runs never call, and the catalogue, which is read faster as JSON, in files of
 * their own. Both are required from a shared chunk, so they go beside the chunks.
 */
export const filesApart: Plugin = {
  name: "files-apart",
  setup(bundler) {
    bundler.onResolve({ filter: /^yaml$/ }, () => ({ path: "./yaml.cjs", external: true }));
    bundler.onResolve({ filter: /^\.\/catalog\.json$/ }, ({ path }) => ({ path, external: true }));
    bundler.onResolve({ filter: /^#catalog$/ }, ({ path }) => ({ path, namespace: "catalog" }));
    bundler.onLoad({ filter: /./, namespace: "catalog" }, () => ({
      contents: 'export const { entries, tables } = require("./catalog.json");',
    }));
  },
};

const BEYOND_ASCII = /[\u0080-\uffff]/g;

/** A line a signature keeps the diffs of dist/ small. In ASCII, Node holds it in half the memory and reads it faster. */
export async function catalogJson(): Promise<string> {
  const { entries, tables } = await import("#catalog");
  const json = `{"entries":[\n${entries.map((entry) => JSON.stringify(entry)).join(",\n")}\n],"tables":${JSON.stringify(tables)}}\n`;
  return json.replace(BEYOND_ASCII, escapeForJson);
}
