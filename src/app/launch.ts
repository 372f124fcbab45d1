import { existsSync, readFileSync } from "node:fs";
import { parseEnv } from "node:util";
import { decodeText } from "../input/decode.js";
import { ProxyError } from "../network/fetch.js";
import { AppError, describeError } from "./errors.js";
import { startSetup } from "./setup.js";
import { startApp } from "./start.js";

/** Starts the App in this process, or the set-up flow if no App is registered yet. */
export async function launch(manifest: URL): Promise<void> {
  try {
    const { env } = process;
    if (existsSync(".env")) addVariables(env, readFileSync(".env"));
    if (!env.APP_ID && env.NODE_ENV !== "production") {
      await startSetup(manifest);
      return;
    }
    const app = await startApp(env);
    // A second signal finds no listener, and ends the process at once.
    const stop = (): void => {
      process.off("SIGTERM", stop).off("SIGINT", stop);
      // Jobs that outlasted the drain would keep the process alive.
      void app.stop().then(() => process.exit(0));
    };
    process.on("SIGTERM", stop).on("SIGINT", stop);
  } catch (error) {
    const isUserError = error instanceof AppError || error instanceof ProxyError;
    console.error(`traceback-triage cannot start: ${isUserError ? error.message : describeError(error)}`);
    process.exitCode = isUserError ? 2 : 1;
  }
}

/** Fills in what the environment leaves unset or blank. */
export function addVariables(env: NodeJS.ProcessEnv, dotEnv: Uint8Array): void {
  const text = decodeText(dotEnv).replaceAll("\r\n", "\n").replaceAll("\r", "\n");
  for (const [name, value] of Object.entries(parseEnv(text))) env[name] ||= value;
}
