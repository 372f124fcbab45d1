import type { Line } from "../../log/line.js";
import type { Recognise } from "../failure.js";
import type { Parsed } from "../format.js";
import { errorSpan, quotationsIn } from "../span.js";

// "... fails with KeyError: 'x'", "I get error: unknown argument", "it ends in a segmentation fault"
const ERROR_TEXT =
  /[A-Z]\w{1,50}(?:Error|Exception)(?:[:：]|\(['"])|\b(?:[Ee]rror|ERROR|fatal|panic|WARN)(?: [A-Z]{1,3}\d{2,5})? ?[:：] {0,2}[`"“'*]{0,3}[\w/[]|[Ss]egmentation fault|core dumped|_ASSERT[:(]|[Aa]ssertion .{0,200}failed|NCCL WARN|[Ii]llegal (?:hardware )?instruction|undefined (?:reference|symbol)|has no attribute|std::[a-z_]{4,20}(?:error|range|alloc|argument)|(?:raise[sd]|throws?|got|get) (?:an? )?`?[A-Z]\w{1,50}Error|error (?:message )?(?:is:? )?["“`]/;
// "cannot open", "not found"
const FAILURE_WORD =
  /\b(?:error|failed|cannot|can't|could not|unable to|not (?:found|supported|defined|a function)|no such|invalid|unsupported|undefined|unknown|denied|out of memory)\b/i;
const MIN_QUOTATION_LENGTH = 10;

/** Reads a sentence or a title. The root is the error text in it, if there is any. */
export function readQuoted(line: Line, recognise: Recognise): Parsed | null {
  const holdsError =
    recognise(line.text)?.role === "fault" ||
    quotationsIn(line.text).some(
      ({ text }) => text.length >= MIN_QUOTATION_LENGTH && text.includes(" ") && FAILURE_WORD.test(text),
    ) ||
    ERROR_TEXT.test(line.text);
  return holdsError ? { root: errorSpan(line, recognise), grade: "quote" } : null;
}
