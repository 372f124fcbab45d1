import { existsSync, readFileSync } from "node:fs";
import { parseEnv } from "node:util";
import { setFlagsFromString } from "node:v8";
import { decodeText } from "../input/decode.js";
import { ProxyError } from "../network/fetch.js";
import { AppError, describeError } from "./errors.js";
import { startSetup } from "./setup.js";
import { startApp } from "./start.js";
import { threadsFrom } from "./threads/pool.js";

/** Starts the App in this process, or the set-up flow if no App is registered yet. */
export async function launch(files: { readonly manifest: URL; readonly thread: URL }): Promise<void> {
  try {
    const { env } = process;
    if (existsSync(".env")) addVariables(env, readFileSync(".env"));
    if (!env.APP_ID && env.NODE_ENV !== "production") {
      await startSetup(files.manifest);
      return;
    }
    // Where memory is plentiful, V8 lets the heap grow to four times what is live before it collects.
    setFlagsFromString("--heap-growing-percent=30");
    const app = await startApp(env, threadsFrom(files.thread));
    // A second signal finds no listener, and ends the process at once.
    const stop = (): void => {
      process.off("SIGTERM", stop).off("SIGINT", stop);
      // Jobs that outlasted the drain would keep the process alive.
      void app.stop().then(() => process.exit(0));
    };
    process.on("SIGTERM", stop).on("SIGINT", stop);
  } catch (error) {
    const isMendable = error instanceof AppError || error instanceof ProxyError;
    console.error(`traceback-triage cannot start: ${isMendable ? error.message : describeError(error)}`);
    process.exitCode = isMendable ? 2 : 1;
  }
}

/** Fills in what the environment leaves unset or blank. */
export function addVariables(env: NodeJS.ProcessEnv, dotEnv: Uint8Array): void {
  const text = decodeText(dotEnv).replaceAll("\r\n", "\n").replaceAll("\r", "\n");
  for (const [name, value] of Object.entries(parseEnv(text))) env[name] ||= value;
}
