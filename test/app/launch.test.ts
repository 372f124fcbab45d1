import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from "vitest";
import { launch } from "../../src/app/launch.js";
import { startSetup } from "../../src/app/setup.js";
import { setUp } from "./in-process.js";
import { freePort, get, ROOT, temporaryFolder, until } from "./processes.js";

const MANIFEST = pathToFileURL(join(ROOT, "app.yml"));
const { env } = process;

beforeEach(() => {
  process.env = { HOST: "127.0.0.1", LOG_LEVEL: "fatal", NO_SMEE_SETUP: "true" };
  process.chdir(temporaryFolder());
});
afterEach(() => {
  process.env = env;
  process.exitCode = undefined;
  process.chdir(ROOT);
  vi.restoreAllMocks();
});

it("starts from .env, and exits cleanly on a signal", async () => {
  const port = await freePort();
  const variables = { ...(await setUp()).fake.env, PORT: port, TRACEBACK_TRIAGE_CATCH_UP_HOURS: "0" };
  const lines = Object.entries(variables).map(([name, value]) => `${name}="${value}"`);
  writeFileSync(".env", lines.join("\n"));
  const exit = vi.spyOn(process, "exit").mockImplementation(() => {});
  await launch(MANIFEST);
  expect((await get(port, "/readyz")).status).toBe(200);
  process.listeners("SIGTERM").at(-1)();
  await until(() => exit.mock.calls.length > 0, "the exit");
  expect(exit).toHaveBeenCalledWith(0);
});

it("serves no set-up pages in production", async () => {
  process.env.NODE_ENV = "production";
  const error = vi.spyOn(console, "error").mockImplementation(() => {});
  await launch(MANIFEST);
  expect([process.exitCode, error.mock.calls]).toEqual([2, [[expect.stringContaining("APP_ID")]]]);
});

it("registers the user's own manifest, with the Enterprise Server that GITHUB_API_URL names", async () => {
  const port = await freePort();
  Object.assign(process.env, { PORT: `${port}`, GITHUB_API_URL: "http://127.0.0.1:1/api/v3" });
  writeFileSync("app.yml", readFileSync(MANIFEST, "utf8").replace("name: traceback-triage", "name: our-triage"));
  const server = await startSetup(MANIFEST);
  onTestFinished(() => server.stop());
  const { text } = await get(port, "/probot");
  expect(text).toContain('"name":"our-triage"');
  expect(text).toContain('action="http://127.0.0.1:1/settings/apps/new"');
});
