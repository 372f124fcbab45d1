import { getSystemErrorMap } from "node:util";
import { EXIT } from "./terminal.js";

/** Ends a command with a message for the user, and no stack trace. */
export class CommandError extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode: number = EXIT.badInput) {
    super(message);
    this.exitCode = exitCode;
  }
}

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Names the file and the cause, as in `cannot read server.log: no such file or directory`. */
export function fileError(verb: "read" | "write", path: string, error: unknown): CommandError {
  const code = errorCode(error);
  const systemCause = [...getSystemErrorMap().values()].find(([name]) => name === code)?.[1];
  const cause = code === "EISDIR" ? "it is a folder" : (systemCause ?? messageOf(error));
  return new CommandError(`cannot ${verb} ${path}: ${cause}`);
}
