import { GitHubError } from "../github/api/error.js";
import { maskSecrets } from "../log/secrets/mask.js";

/** An error whose message the App wrote itself, so it holds no issue text. */
export class AppError extends Error {}

/** The same job would fail in the same way, so it is not tried again. */
export class PermanentFailure extends AppError {}

const MESSAGE_LIMIT = 500;
const SHOWN_FRAMES = 3;

/**
 * One line for the log. Errors are never logged whole, as a parser's message may quote its input: one of unknown origin
 * is told by its type and its place in the code.
 */
export function describeError(error: unknown): string {
  if (error instanceof AppError) return error.message;
  if (!(error instanceof Error)) return "an unknown error";
  if (error instanceof AggregateError && error.errors.length > 0) return describeError(error.errors[0]);
  const fromRedisOrSystem = error.name === "ReplyError" || "syscall" in error;
  if (error instanceof GitHubError || fromRedisOrSystem) return maskSecrets(error.message).slice(0, MESSAGE_LIMIT);
  // The stack begins with the message, which may have any number of lines.
  const lines = (error.stack ?? "").split("\n").slice(error.message.split("\n").length);
  const frames = lines.filter((line) => line.startsWith("    at ")).slice(0, SHOWN_FRAMES);
  const code = "code" in error && typeof error.code === "string" ? [error.code] : [];
  return [error.name, ...code, ...frames.map((frame) => frame.trim())].join(" ");
}
