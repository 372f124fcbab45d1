import { StringDecoder } from "node:string_decoder";
import { type ParsedTokenInfo, Tokenizer, TokenParser, TokenType } from "@streamparser/json";

export const MAX_RECORD_BYTES = 32 * 1024 * 1024;
export const TOO_LARGE = `the row is larger than ${MAX_RECORD_BYTES / 1024 / 1024} MiB`;
export const CUT_OFF = "not valid JSON: the row has no closing brace";

export type JsonRecord =
  { readonly line: number; readonly value: unknown } | { readonly line: number; readonly problem: string };

/** Cuts a stream of bytes into records. `push` returns those that its chunk completes, and `end` the rest. */
export interface Splitter {
  push(chunk: Buffer): JsonRecord[];
  end(): JsonRecord[];
}

/** Text is parsed a line at a time. But a whole export may be one line, so no more than this waits for a line's end. */
const MAX_UNPARSED_CHARACTERS = 64 * 1024;

/**
 * Gives one record for each outermost object, whatever arrays and line breaks surround it. After a malformed object,
 * reading resumes at the next line that starts with `{` and is indented no further than that object was.
 */
export function splitValues(firstLine: number): Splitter {
  const decoder = new StringDecoder();
  const records: JsonRecord[] = [];
  let unparsed = "";
  let position = { line: firstLine, indent: 0, atStart: true };
  let openArrays = 0;
  let row: { readonly parser: TokenParser; readonly position: typeof position; bytes: number } | null = null;
  let brokenAt: typeof position | null = null;
  let tokenizer = startTokenizer();

  function startTokenizer(): Tokenizer {
    return Object.assign(new Tokenizer({ stringBufferSize: 64 * 1024 }), { onToken });
  }

  function onToken(info: ParsedTokenInfo): void {
    if (row) row.parser.write(info);
    else if (info.token === TokenType.LEFT_BRACKET) openArrays++;
    else if (info.token === TokenType.RIGHT_BRACKET) openArrays--;
    else if (info.token !== TokenType.COMMA) {
      const { line } = position;
      row = { parser: new TokenParser({ paths: ["$"] }), position, bytes: 0 };
      row.parser.onValue = ({ value }) => {
        records.push({ line, value });
        row = null;
      };
      row.parser.write(info);
    }
  }

  function skipRow(problem: string): void {
    brokenAt = row?.position ?? position;
    const loss = brokenAt.line === position.line ? ", so the rest of the line was not read" : "";
    records.push({ line: brokenAt.line, problem: problem + loss });
    row = null;
    tokenizer = startTokenizer();
  }

  function parse(text: string): void {
    const opensRow = position.atStart && text.startsWith("{");
    if (brokenAt && !(opensRow && position.line > brokenAt.line && position.indent <= brokenAt.indent)) return;
    brokenAt = null;
    try {
      tokenizer.write(text);
    } catch {
      // The parser's message is left out because it quotes the row, secrets and all.
      skipRow("not valid JSON");
      // If a row lacks its closing brace, the error comes on the first line of the next row. So that line is tried again.
      parse(text);
    }
    if (row) row.bytes += Buffer.byteLength(text);
    if (row && row.bytes > MAX_RECORD_BYTES) skipRow(TOO_LARGE);
  }

  function read(piece: string): void {
    // trimStart() also drops the byte-order mark that `cat a.json b.json` leaves in the middle.
    const text = position.atStart ? piece.trimStart() : piece;
    if (position.atStart) position = { ...position, indent: piece.length - text.length };
    parse(text);
    position = piece.endsWith("\n")
      ? { line: position.line + 1, indent: 0, atStart: true }
      : { ...position, atStart: false };
  }

  return {
    push(chunk) {
      const lines = (unparsed + decoder.write(chunk)).split("\n");
      unparsed = lines.pop() ?? "";
      for (const line of lines) read(`${line}\n`);
      if (unparsed.length > MAX_UNPARSED_CHARACTERS) {
        read(unparsed);
        unparsed = "";
      }
      return records.splice(0);
    },
    end() {
      const { line } = position;
      // The added line break makes the tokenizer finish its last token, or fail on one that is cut off.
      read(`${unparsed}${decoder.end()}\n`);
      if (row) records.push({ line: row.position.line, problem: CUT_OFF });
      else if (openArrays > 0 && !brokenAt)
        records.push({ line, problem: "the input stops before its array is closed" });
      return records.splice(0);
    },
  };
}
