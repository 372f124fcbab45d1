import { existsSync, readFileSync } from "node:fs";
import { parseEnv } from "node:util";
import { decodeText } from "../input/decode.js";
import { ProxyError } from "../network/fetch.js";
import { AppError, describeError } from "./errors.js";
import { startSetup } from "./setup.js";
import { type App, startApp } from "./start.js";

/** Starts the App in this process, or the set-up flow if no App is registered yet. */
export async function launch(manifest: URL): Promise<void> {
  try {
    const { env } = process;
    if (existsSync(".env")) addVariables(env, readFileSync(".env"));
    if (!env.APP_ID && env.NODE_ENV !== "production") {
      await startSetup(manifest);
      return;
    }
    const starting = startApp(env);
    stopOnSignal(starting);
    await starting;
  } catch (error) {
    const isUserError = error instanceof AppError || error instanceof ProxyError;
    console.error(`traceback-triage cannot start: ${isUserError ? error.message : describeError(error)}`);
    process.exitCode = isUserError ? 2 : 1;
  }
}

/** Listens from before the App has started, so that a signal sent right after "listening" is logged still drains it. */
function stopOnSignal(starting: Promise<App>): void {
  const stop = (): void => {
    // A second signal finds no listener, and ends the process at once.
    process.off("SIGTERM", stop).off("SIGINT", stop);
    // Jobs that outlast the drain would keep the process alive, so it exits. `launch` reports a failed start.
    void starting.then(
      (app) => app.stop().then(() => process.exit(0)),
      () => {},
    );
  };
  process.on("SIGTERM", stop).on("SIGINT", stop);
}

/** Fills in what the environment leaves unset or blank. */
export function addVariables(env: NodeJS.ProcessEnv, dotEnv: Uint8Array): void {
  const text = decodeText(dotEnv).replaceAll("\r\n", "\n").replaceAll("\r", "\n");
  for (const [name, value] of Object.entries(parseEnv(text))) env[name] ||= value;
}
