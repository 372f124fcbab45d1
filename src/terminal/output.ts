import { constants } from "node:fs";
import { access, type FileHandle, open, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { errorCode, fileError } from "./errors.js";
import type { Terminal } from "./terminal.js";

/** Where a command's result goes. Awaiting each write keeps memory flat behind a slow reader. */
export interface Output {
  write(text: string): Promise<void>;
  close(): Promise<void>;
}

/** The reader has seen enough, as in `scan ... | head`. It is no failure. */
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
  const refuse = (error: unknown): never => {
    throw fileError("write", path, error);
  };
  const existing = await stat(path).catch(() => null);
  if (existing?.isDirectory()) refuse(new Error("it is a folder"));
  await access(existing ? path : dirname(path), constants.W_OK).catch(refuse);
  let file: FileHandle | undefined;
  return {
    async write(text) {
      file ??= await open(path, "w").catch(refuse);
      await file.writeFile(text).catch(refuse);
    },
    close: async () => file?.close(),
  };
}
