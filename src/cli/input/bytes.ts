import { createReadStream } from "node:fs";
import { addAbortSignal, pipeline, type Readable } from "node:stream";
import { sniffEncoding } from "../../input/decode.js";
import { CommandError, errorCode, fileError } from "../../terminal/errors.js";

type Chunks = AsyncIterable<Buffer>;

const CHUNK_BYTES = 256 * 1024;
const HEAD_BYTES = 16;
const GZIP = Buffer.from("1f8b", "hex");
const UTF8_MARK = Buffer.from("efbbbf", "hex");

/**
 * Files that are given by mistake for logs, by their first bytes in hex. Read as text, they would seem to show no
 * failure.
 */
const NOT_TEXT: Readonly<Record<string, string>> = {
  "504b0304": "a zip archive: unpack it first",
  fd377a585a00: "packed with xz: unpack it first",
  "28b52ffd": "packed with zstd: unpack it first",
  "425a6839314159": "packed with bzip2: unpack it first",
  "89504e47": "a picture, not text",
  ffd8ff: "a picture, not text",
  "255044462d": "a PDF, not text",
  "7f454c46": "a program or a core dump, not text",
  fffe0000: "UTF-32: save it as UTF-8",
  "0000feff": "UTF-32: save it as UTF-8",
};

/** A gzip stream that stops short or is corrupt. What came before it is good. */
export class DamagedArchive extends CommandError {}

export function inputName(path: string): string {
  return path === "-" ? "standard input" : path;
}

/** Streams a file, or `stdin` for `-`, as UTF-8 with no byte-order mark, whether it is gzip, UTF-16 or both. */
export async function* readUtf8(path: string, stdin: () => Readable, signal?: AbortSignal): AsyncGenerator<Buffer> {
  const name = inputName(path);
  const stream = path === "-" ? stdin() : createReadStream(path, { highWaterMark: CHUNK_BYTES });
  if (signal) addAbortSignal(signal, stream);
  try {
    const unpacked = byHead(stream, (head, all) => (startsWith(head, GZIP) ? gunzip(all) : all));
    yield* byHead(unpacked, (head, all) => toUtf8(head, all, name));
  } catch (error) {
    if (signal?.aborted) return;
    if (error instanceof CommandError) throw error;
    if (errorCode(error)?.startsWith("Z_")) throw new DamagedArchive(`${name}: the gzip data is cut off or damaged`);
    throw fileError("read", name, error);
  } finally {
    stream.destroy();
  }
}

/** Shows `choose` the first bytes of a stream, and yields the stream that it makes of all the bytes. */
async function* byHead(chunks: Chunks, choose: (head: Buffer, all: Chunks) => Chunks): AsyncGenerator<Buffer> {
  const rest = chunks[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  while (head.length < HEAD_BYTES) {
    const next = await rest.next();
    if (next.done) break;
    head = Buffer.concat([head, next.value]);
  }
  async function* all(): AsyncGenerator<Buffer> {
    yield head;
    yield* { [Symbol.asyncIterator]: () => rest };
  }
  yield* choose(head, all());
}

async function* gunzip(chunks: Chunks): AsyncGenerator<Buffer> {
  const { createGunzip } = await import("node:zlib");
  // An error reaches the reader through the last stream, so the callback has nothing to do.
  yield* pipeline(chunks, createGunzip({ chunkSize: CHUNK_BYTES }), () => {});
}

async function* toUtf8(head: Buffer, chunks: Chunks, name: string): AsyncGenerator<Buffer> {
  const kind = Object.entries(NOT_TEXT).find(([magic]) => startsWith(head, Buffer.from(magic, "hex")))?.[1];
  if (kind) throw new CommandError(`${name} is ${kind}`);
  const encoding = sniffEncoding(head);
  if (encoding === "utf-8") {
    for await (const chunk of chunks) yield chunk === head && startsWith(head, UTF8_MARK) ? head.subarray(3) : chunk;
    return;
  }
  const decoder = new TextDecoder(encoding);
  for await (const chunk of chunks) yield Buffer.from(decoder.decode(chunk, { stream: true }));
  yield Buffer.from(decoder.decode());
}

function startsWith(bytes: Buffer, prefix: Buffer): boolean {
  return prefix.equals(bytes.subarray(0, prefix.length));
}
