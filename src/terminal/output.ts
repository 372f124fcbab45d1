import { constants } from "node:fs";
import { access, type FileHandle, open, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { errorCode, fileError } from "./errors.js";
import type { Terminal } from "./terminal.js";

/** Where a command's result goes. Await each write, so that output does not pile up in memory behind a slow reader. */
export interface Output {
  write(text: string): Promise<void>;
  close(): Promise<void>;
}

/** The program that reads our output has closed the pipe, as in `scan ... | head`. The command ends with status 0. */
export class ReaderLeft extends Error {}

export function standardOutput({ stdout }: Terminal): Output {
  return {
    write: (text) =>
      new Promise((resolve, reject) => {
        stdout.write(text, (error) => {
          if (!error) resolve();
          else reject(errorCode(error) === "EPIPE" ? new ReaderLeft() : fileError("write", "standard output", error));
        });
      }),
    close: async () => {},
  };
}

/** Checks the path now but opens it at the first write, so a scan that cannot start leaves the last report alone. */
export async function fileOutput(path: string): Promise<Output> {
  const throwWriteError = (error: unknown): never => {
    throw fileError("write", path, error);
  };
  const existing = await stat(path).catch(() => null);
  if (existing?.isDirectory()) throwWriteError(new Error("it is a folder"));
  await access(existing ? path : dirname(path), constants.W_OK).catch(throwWriteError);
  let file: FileHandle | undefined;
  return {
    async write(text) {
      file ??= await open(path, "w").catch(throwWriteError);
      await file.writeFile(text).catch(throwWriteError);
    },
    close: async () => file?.close(),
  };
}
