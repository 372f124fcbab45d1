import type { Draft } from "./draft.js";
import type { Line, Zone } from "./line.js";
import { anyOf, inTurn, startsWithAny } from "./regex.js";

// Collecting environment information...
const DUMP_START =
  /^(?:Collecting environment information|PyTorch version ?|Python: 3|CUDA available|System:$|Package {2,80}Version)/;
// "GCC version: 11.4.0", "[pip3] torch==2.4.0", "numpy   1.26.4"
const DUMP_ROW =
  /^(?:[\w ()/.,-]{1,60}:(?: |$)|\[(?:pip3?|conda)\] |[\w.-]{1,60}(?:==| {2,80})\d|[=|+-]{2}|\| |GPU\d|NIC\d)/;
// "ImportError: x", "make: nvcc: No such file or directory": these end a dump
const ERROR_LABEL =
  /^[\w. ]{0,80}(?:Error|Exception|error|ERROR|fatal|panic)\b|^(?:ba)?sh: |^[\w.]{1,80}\.[A-Z]\w{1,60}: |No such file|: (?:command )?not found|[Ff]ailed to|[Cc]annot /;
// "vllm: Module Not Found", "Could not collect": rows of an environment dump that read like errors
const ERROR_LIKE_DUMP_ROW =
  /^(?:[A-Z][A-Z\d_]{3,60}=|Vulnerability [\w ]{1,40}:|[\w.-]{1,40}: Module Not Found$|(?:[\w ]{1,40}: |\[\w{1,9}\] )?Could not collect$)/;

// raise ValueError(msg)
const STATEMENT =
  /(?:raise|throw|return|assert|import|def|elif|except|const|let|var|await|echo|export|sudo|func|fn|pub|static|void|case)[ (]|from [\w.]{1,100} import /;
// if (rc != 0) {
const CONTROL = /(?:if|for|while|catch|switch) ?\(|(?:if|for|while|with|class|else|try)\b.{0,200}[:{]$|\} /;
// "// handle the error", "#include <a.h>"
const COMMENT =
  /\/\/|\/\*|#include|#define|#if|# (?! {0,4}[\w.]{0,60}Error: |Fatal |Check failed|.{0,100} FAILED$)[A-Za-z]/;
// print("failed"), rc = run()
const CALL_OR_ASSIGNMENT = /[\w.:>-]{1,60}(?<!Error|Exception)\((?:f?["']|stderr)|[\w.[\]"']{1,60} [:+]?= [\w"'[({]/;
// "$ make", "--port 80", and "12 | x++" as a compiler quotes it
const TYPED = /\$ |>>> |\d{1,6} {1,3}\| |--?[a-z][\w-]{1,40}[ =]/;
// LOG(ERROR) << "failed", error!("failed"), << " bytes", f"failed {n}"
const LOGGING =
  /[A-Z_]{3,40}(?:\([^()]{0,80}\))? ?<<|std::c(?:err|out) <<|<< |[A-Z][A-Z_]{2,60} ?\((?!.{0,600}failed)(?:.{0,300}[,;]$|["'])|[\w:]{1,40}!\(|[\w.:>$-]{1,80}(?<!Error|Exception)\((?:$|.{0,300}\);$|[\w.]{1,40}, ?["'])|f["']/;
const SOURCE = startsWithAny(STATEMENT, CONTROL, COMMENT, CALL_OR_ASSIGNMENT, LOGGING);
// "}", "return rc;", "rows: {"
const SOURCE_END = /^[})\]]{1,4}[;,]?$|[;{]$/;
const COMMAND = startsWithAny(TYPED);
// "(base) user@host:~/work$ python run.py", "PS C:\work> make"
const PROMPT =
  /^(?:\([\w.-]{1,40}\) )?(?:\[?[\w.-]{1,40}@[\w.-]{1,64}[: ][^$#%]{0,120}[$#%] |(?:PS )?[A-Z]:\\[^>:]{0,120}>)/;

// "ImportError: x", "make[1]: *** x", "a.c:1:2: x"; but not "Note: x"
const PROGRAM_LABEL =
  /[\w./\\:+@~[\]()<>,-]{1,300}(?<!^(?:Note|Edit|EDIT|Update|UPDATE|PS|Question|Problem|Issue|Result|Expected|Actual|Context|Description|Summary)): /;
// at a.B.c(B.java:1)
const TRACE_LINE = /File "|Traceback \(|at [\w$.<]{1,200}[ .(]|Exception in |terminate called/;
// CMake Error at
const TOOL_NAME =
  /NCCL |CMake |npm |Fatal |'[^']{1,80}' is not recognized|\*\* \(|CUDA [eE]rror|HIP error|PHP [A-Z][a-z]{1,9} error|Error in [\w.:]{1,80}\(|\* What went wrong|#\d{1,3} {1,3}0x/;
// grid : Depends: tiles but it is not installable
const UNMET = /[\w.+:-]{1,80} : (?:Pre)?Depends: /;
const OUTPUT_START = startsWithAny(PROGRAM_LABEL, UNMET, TRACE_LINE, TOOL_NAME, /[[{<│╭╰|]/);
// our build worked
const PERSONAL_WORD =
  /I|[Ww]e|[Mm]y|[Oo]ur|me|[Hh]i|[Hh]ello|[Tt]hanks|[Ss]eems|[Hh]owever|[Hh]ere|anyone|works|worked|following|below|happens|occurs|would|[Aa]lso/;
// it fails with
const REPORTS_FAILURE =
  /[Tt]his (?:is|error|issue|bug|causes)|[Ii]t (?:is|was|fails|crashes|gives|throws|says|shows)|(?:fails|crashes|crashed|results) (?:with|in|on|when)/;
// "i got this", "启动时报错", "is this expected?"
const INFORMAL = /^i |\bi (?:am|have|got|get|use|tried|run|can|cannot|was|did|think)\b|[\u4e00-\u9fff]|\?$/;
// "After the upgrade", "1. Start it"
const OPENER =
  /^(?:When|After|If|But|And|So|Then|Now|The (?:error|problem|issue|server|model)|Running|Using|Trying|Getting|[-*] |\d{1,2}\. )/;
const REPORTERS_VOICE = anyOf(inTurn(/\b/, anyOf(PERSONAL_WORD, REPORTS_FAILURE), /\b(?![/=_-])/), INFORMAL, OPENER);
// "I get", "thanks", "why?": programs say "also" and "the following" too, but never this
const FIRST_PERSON =
  /\b(?:I|[Mm]y|me|[Hh]i|[Hh]ello|[Tt]hanks|anyone)\b(?![/=_-])|^i |[\u4e00-\u9fff]|\?$|^(?:But|And|So|Then|Now|We) /;
// "the", "with", "which": people use many of these words, and error messages few
const SMALL_WORD =
  /\b(?:a|an|the|this|that|these|it|its|is|are|was|be|to|of|and|but|so|as|with|on|will|can|has|have|just|there|then|which|what|some|any|all|like)\b(?![/=_.-]\w)/gi;
// "Segmentation fault", "could not open the file"
const FAILURE_WORD =
  /error|fail|fatal|fault|abort|killed|cannot|can't|could not|unable to|not found|no such|denied|invalid|illegal|undefined|assert|exception|panic|refused/i;
// when the server starts
const CLAUSE = /\b(?:when|while|if|but|after|during|because|causes?|which|using)\b.{0,200}\b(?:a|an|the|is|with)\b/;
// an error when
const LATE_CLAUSE = /\b(?:a|an|the|with)\b.{0,200}\b(?:when|while|if|but|after|during|because|using)\b/;
// "[log](http", "`x`"
const INLINE_MARKUP = /\]\(http|`[^`']{1,100}`/;
const SENTENCE = new RegExp(inTurn(/^(?![a-z]\w{0,40}_).{0,400}/, anyOf(CLAUSE, LATE_CLAUSE, INLINE_MARKUP)), "i");
// "The server fails at start": five words before any punctuation of a log
const PLAIN_WORDS = /^(?:[^ :]{1,40} ){4}(?!.{0,300}:\d)/;
// "Works on the old release"
const WORDS = /^[*_"(]{0,3}[A-Za-z][a-z']{0,20}[,:]? \S{1,60} \S/;

// "I can't say", "**Why:** it cannot", "see https://example.com/a"
const PERSONAL = /\bI(?:'m|'ve| [a-z]{2})|^\*\*|\]\(http|^Please /;

/**
 * Whether a line of output was written by a person or a language model. There, a word such as "cannot" reports no
 * failure.
 */
export function isWriting(text: string): boolean {
  return PERSONAL.test(text) || (text.length > 300 && SENTENCE.test(text));
}

/** Whether the text is surely a person's: programs do not say "I", greet or ask. */
export function isFirstPerson(text: string): boolean {
  return FIRST_PERSON.test(text);
}

// "ValueError: bad shape", "[1/2] Building", "PHB = Connection traversing PCIe"
const PRINTED =
  /^(?:[A-Za-z]*(?:Error|Exception|Warning): |[A-Za-z]*[./_]\S*: |at |File "|[#|{<]|--|\[[^\]]*\](?!\()|[A-Z]+ +=)/;

/**
 * Whether the reporter may have written a line that was zoned as output, such as "Still fails". A doubtful line is
 * searched both for failures and for the reporter's words, because missing a sentence could lead to wrong blame.
 */
function mayBeWritten({ text, fenced, quoted, prefixed, level }: Line): boolean {
  return !fenced && !quoted && !prefixed && level === null && !PRINTED.test(text);
}

/** Sets `zone` and `written` on each line. */
export function assignZones(lines: readonly Draft[]): void {
  // If the reporter fences their pastes, the text outside the fences is probably their own.
  const usesFences = lines.some(({ fenced }) => fenced);
  for (const line of lines) {
    // A line that was logged at info level is output, whatever it looks like.
    if (line.zone === "template" || (line.prefixed && line.level === "info")) continue;
    line.zone = zoneOf(line, lines, usesFences);
    line.written = line.zone === "prose" || (line.zone === "output" && mayBeWritten(line));
  }
}

/** Whether it stands between two lines of source code, and nothing shows that it was printed. */
function isAmidSource({ index, text, block }: Line, lines: readonly Line[]): boolean {
  const before = lines[index - 1];
  const after = lines[index + 1];
  const isSource = (line: Line | undefined): boolean =>
    line?.block === block && (SOURCE.test(line.text) || SOURCE_END.test(line.text));
  return (
    (before?.zone === "code" || SOURCE_END.test(before?.text.slice(-6) ?? "")) &&
    isSource(before) &&
    isSource(after) &&
    !OUTPUT_START.test(text) &&
    text.includes(" ")
  );
}

/** Whether the line continues a paragraph of output in which some line was surely printed by a program. */
function followsPrintedLine({ index, number }: Line, lines: readonly Line[]): boolean {
  for (let back = 1; back <= 6; back++) {
    const line = lines[index - back];
    if (line?.zone !== "output" || line.number < number - back) return false;
    if (
      line.prefixed ||
      OUTPUT_START.test(line.text) ||
      (FAILURE_WORD.test(line.text) && !line.text.endsWith(":") && line.text.includes(": "))
    )
      return true;
  }
  return false;
}

// I get this error:
const ANNOUNCES = /\b(?:error|exception|message|output)s?(?: is)?:$/i;

/** Whether the reporter's sentence above introduces the line as the program's, as "I get this error:" does. */
function isAnnounced({ text }: Line, last: Line | undefined): boolean {
  return last?.zone === "prose" && ANNOUNCES.test(last.text.slice(-20)) && !FIRST_PERSON.test(text);
}

function isWordy(text: string): boolean {
  const small = text.match(SMALL_WORD)?.length ?? 0;
  return small >= 3 && !text.slice(0, 60).includes(": ");
}

function zoneOf(line: Line, lines: readonly Line[], usesFences: boolean): Zone {
  const last = lines[line.index - 1];
  const { text, fenced, prefixed } = line;
  const previous = last?.zone ?? "prose";
  const opensParagraph = !last || last.number < line.number - 1 || last.block !== line.block;
  if (text.startsWith('File "')) return "output";
  if (previous === "environment" ? DUMP_ROW.test(text) && !ERROR_LABEL.test(text) : DUMP_START.test(text)) {
    return "environment";
  }
  if (ERROR_LIKE_DUMP_ROW.test(text)) return "environment";
  if (SOURCE.test(text) || COMMAND.test(text) || PROMPT.test(text)) return "code";
  if (fenced && !prefixed && isAmidSource(line, lines)) return "code";
  if (fenced || prefixed || OUTPUT_START.test(text)) return "output";
  if (previous === "output" && !opensParagraph) {
    const isReporter = REPORTERS_VOICE.test(text) && (FIRST_PERSON.test(text) || !followsPrintedLine(line, lines));
    return isReporter ? "prose" : "output";
  }
  if (isAnnounced(line, last)) return "output";
  if (REPORTERS_VOICE.test(text)) return "prose";
  if ((opensParagraph || previous === "prose") && isWordy(text)) return "prose";
  if (FAILURE_WORD.test(text)) {
    return SENTENCE.test(text) || (usesFences && PLAIN_WORDS.test(text)) ? "prose" : "output";
  }
  return WORDS.test(text) ? "prose" : "output";
}
