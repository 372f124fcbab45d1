import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { expect, test } from "vitest";

const STAGES = [
  "input",
  "reasons",
  "log",
  "failures",
  "catalog",
  "diagnose",
  "project-docs",
  "config",
  "related",
  "advice",
  "comment",
  "result",
  "lifecycle",
  "network",
  "project-files",
  "workers",
  "model",
  "github",
  "terminal",
  "backlog",
  "authoring",
];
const FRONT_ENDS = ["action", "app", "cli"];
const PURE = STAGES.slice(0, STAGES.indexOf("network"));

const modules = readdirSync("src", { recursive: true })
  .filter((file) => file.endsWith(".ts") && file.includes(sep))
  .map((file) => {
    const source = readFileSync(join("src", file), "utf8");
    const imports = [...source.matchAll(/(?:from |import\()"([^"]+)"/g)].map(([, name]) => name);
    return { file, folder: file.split(sep)[0], source, imports };
  });

const folderOf = (file, name) => relative("src", join("src", dirname(file), name)).split(sep)[0];

test("every folder of src is a known stage or front end", () => {
  expect(new Set(modules.map(({ folder }) => folder))).toEqual(new Set([...STAGES, ...FRONT_ENDS]));
});

test("imports point from later stages to earlier ones, and never between front ends", () => {
  const backwards = modules.flatMap(({ file, folder, imports }) => {
    const allowed = [folder, "..", ...(STAGES.includes(folder) ? STAGES.slice(0, STAGES.indexOf(folder)) : STAGES)];
    return imports
      .filter((name) => name.startsWith(".") && !allowed.includes(folderOf(file, name)))
      .map((name) => `${file} imports ${name}`);
  });
  expect(backwards).toEqual([]);
});

test("the stages up to lifecycle use no network, file system or clock", () => {
  const impure =
    /from "(?:node:(?!crypto")|@actions|@octokit)|\bfetch\(|Date\.now|new Date\(\)|performance\.now|process\.env|\bawait /;
  const offenders = modules.filter(({ folder, source }) => PURE.includes(folder) && impure.test(source));
  expect(offenders.map(({ file }) => file)).toEqual([]);
});

test("Probot and BullMQ are imported by the App alone", () => {
  const users = modules.filter(({ imports }) => imports.some((name) => /^(?:probot|bullmq|ioredis)/.test(name)));
  expect([...new Set(users.map(({ folder }) => folder))]).toEqual(["app"]);
});
