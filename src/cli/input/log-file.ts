import type { Readable } from "node:stream";
import { joinEnds, TAIL_SHARE } from "../../log/shorten.js";
import { CommandError } from "../../terminal/errors.js";
import { DamagedArchive, inputName, readUtf8 } from "./bytes.js";

const MIB = 1024 * 1024;
/** The most of a log that is kept, counted after unpacking. */
export const MAX_LOG_BYTES = 32 * MIB;
/** The end of a log is sought this far and no further, so that a gzip bomb or an endless pipe ends soon. */
const MAX_SKIPPED_BYTES = 1024 * MIB;
const TAIL_BYTES = MAX_LOG_BYTES * TAIL_SHARE;
const HEAD_BYTES = MAX_LOG_BYTES - TAIL_BYTES;

export interface LogText {
  readonly text: string;
  /** Why some of it was not read; null when all was. */
  readonly unread: string | null;
}

/**
 * Reads a log from a file, or from `stdin` for `-`. Of a log past the limit it keeps the start and the end, and of damaged
 * gzip data the part before the damage. Commands pass `stdin` for the log that they were given, which must not be empty.
 */
export async function readLogFile(path: string, stdin?: () => Readable): Promise<LogText> {
  const log = await readEnds(path, stdin ?? (() => process.stdin));
  if (stdin && log.unread === null && log.text.trim() === "") {
    throw new CommandError(
      `${inputName(path)} is empty. Most programs print errors to stderr, so add 2>&1, as in: COMMAND 2>&1 | traceback-triage diagnose`,
    );
  }
  return log;
}

async function readEnds(path: string, stdin: () => Readable): Promise<LogText> {
  const head: Buffer[] = [];
  const tail: Buffer[] = [];
  let headBytes = 0;
  let tailBytes = 0;
  let skippedBytes = 0;
  let skippedLines = 0;
  let unread: string | null = null;
  try {
    for await (const chunk of readUtf8(path, stdin)) {
      const start = chunk.subarray(0, HEAD_BYTES - headBytes);
      if (start.length > 0) head.push(start);
      headBytes += start.length;
      if (start.length < chunk.length) tail.push(chunk.subarray(start.length));
      tailBytes += chunk.length - start.length;
      while (tailBytes > TAIL_BYTES) {
        const oldest = tail.shift() as Buffer;
        const skipped = oldest.subarray(0, tailBytes - TAIL_BYTES);
        if (skipped.length < oldest.length) tail.unshift(oldest.subarray(skipped.length));
        tailBytes -= skipped.length;
        skippedBytes += skipped.length;
        skippedLines += countLines(skipped);
      }
      if (skippedBytes <= MAX_SKIPPED_BYTES) continue;
      const reason = `only its first ${HEAD_BYTES / MIB} MiB were read, as it is longer than ${MAX_SKIPPED_BYTES / MIB} MiB`;
      return { text: Buffer.concat(head).toString(), unread: reason };
    }
  } catch (error) {
    if (!(error instanceof DamagedArchive) || headBytes === 0) throw error;
    unread = "its gzip data is cut off or damaged, so only its start was read";
  }
  if (skippedBytes === 0) return { text: Buffer.concat(head.concat(tail)).toString(), unread };
  const [start, end] = [Buffer.concat(head), Buffer.concat(tail)];
  return {
    text: joinEnds(start.toString(), end.toString(), 1 + countLines(start) + skippedLines),
    unread: unread ?? `only its first ${HEAD_BYTES / MIB} MiB and its last ${TAIL_BYTES / MIB} MiB were read`,
  };
}

function countLines(bytes: Buffer): number {
  let count = 0;
  for (let at = 0; at < bytes.length; at++) if (bytes[at] === 10) count++;
  return count;
}
