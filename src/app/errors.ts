import { GitHubError } from "../github/api/error.js";
import { maskSecrets } from "../log/secrets/mask.js";

/** An error whose message the App wrote itself, so it holds no issue text. */
export class AppError extends Error {}

/** The same job would fail in the same way, so it is not tried again. */
export class PermanentFailure extends AppError {}

const MAX_MESSAGE_LENGTH = 500;
const SHOWN_FRAMES = 3;

/**
 * Describes an error in one line for the log, which must hold no issue text. An unknown error's message may quote its
 * input, as a parser's does, so only its type and the top of its stack are given.
 */
export function describeError(error: unknown): string {
  if (error instanceof AppError) return error.message;
  if (!(error instanceof Error)) return "an unknown error";
  if (error instanceof AggregateError && error.errors.length > 0) return describeError(error.errors[0]);
  const fromRedisOrSystem = error.name === "ReplyError" || "syscall" in error;
  if (error instanceof GitHubError || fromRedisOrSystem) return maskSecrets(error.message).slice(0, MAX_MESSAGE_LENGTH);
  // The stack begins with the message, which may have any number of lines.
  const lines = (error.stack ?? "").split("\n").slice(error.message.split("\n").length);
  const frames = lines.filter((line) => line.startsWith("    at ")).slice(0, SHOWN_FRAMES);
  const code = "code" in error && typeof error.code === "string" ? [error.code] : [];
  return [error.name, ...code, ...frames.map((frame) => frame.trim())].join(" ");
}
