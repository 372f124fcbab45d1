import type { Explanation } from "../../catalog/explanation.js";
import type { Facts } from "../../catalog/facts.js";
import type { Failure, Frame } from "../../failures/failure.js";
import type { Project } from "../diagnosis.js";
import { isInstalled, isOthersPlugIn, originOf } from "../ownership/origin.js";
import type { Ownership } from "../ownership/ownership.js";
import { isOwnName, normaliseName } from "../ownership/project.js";

type Subject = Failure & Ownership & { readonly explanation: Explanation | null };
type Predicate = (failure: Subject, project: Project, facts: Facts) => boolean;

// KeyError, java.lang.NullPointerException, panic
const MISTAKE =
  /^(?:Type|Attribute|Key|Index|Name|UnboundLocal|ZeroDivision|Assertion|NotImplemented|Reference|Range)Error$|Null(?:Pointer|Reference)|^panic$/;
// load_weights, or "Engine core initialization failed"
const START_UP =
  /load_(?:model|weights)|from_pretrained|init_(?:process_group|device)|CommInit|nitiali[sz]ation failed/;
// tests/test_load.py, grid_test.go
const TEST_FILE = /(?:^|[/\\])(?:[Tt]ests[/\\]|test_\w)|_test\.\w/;
// /home/runner/work/a/a, /__w/a/a, C:\actions-runner\_work
const BUILD_MACHINE = /\/home\/runner\/|[/\\]_(?:_w|work)[/\\]|[/\\](?:helix|buildbot|buildlet|buildkite)|^--- FAIL/;
// libcuda.so.1, nvcc
const NVIDIA_SOFTWARE = /\b(?:nvcc|nvidia|libcu(?!rl|ps)|libnv|nvml|cuda_home|ptxas)/i;
// libamdhip64.so, hipcc
const AMD_SOFTWARE = /\b(?:hipcc|libamd|librocm?|rocm_|amdsmi)/i;

// shellcheck, eslint, yaml-parser
const ANALYSER = /lint|check|pars(?:e|ing)|fmt|format|analy[sz]/i;
// syntax error near unexpected token `fi'
const SYNTAX_ERROR = /syntax ?error|parse error|unexpected (?:token|EOF|end)|bad substitution|unbound variable/i;

// too many open files, No space left on device
const MACHINE_LIMIT =
  /too many open files|no space left|quota exceeded|(?:cannot|can't|could not|failed to) allocate memory|out of memory|resource temporarily unavailable|(?:inotify|watch(?:ers?)?) (?:\w{1,10} )?limit|number of file watchers|read-only file system|permission denied|address already in use|\bE(?:MFILE|NFILE|NOSPC|NOMEM|ACCES|ADDRINUSE)\b/i;
// Operation not permitted, or File name too long: the system refused a call. A missing file or a bad argument
// is as often the caller's mistake.
const SYSTEM_REFUSAL =
  /operation not permitted|access is denied|(?:file|name|list) too (?:large|long)|no buffer space|function not implemented|cannot assign requested address|not supported by protocol|too many (?:clients|connections|links|users)|input\/output error|MaxFilesWatch/i;
// KeyError: 'DATABASE_URL', as Python reports an environment variable that is not set
const UNSET_VARIABLE = /^KeyError: '[A-Z][A-Z\d]{0,40}_[A-Z\d_]{1,60}'$/;
// 'Color' is from 'dart:ui', cannot import name 'Self' from 'typing', or Object.hasOwn is not a function
const MISSING_BUILT_IN = [
  /is from '(?:dart:|package:flutter\/)|(?:NoSuchMethod|NoClassDefFound)Error: '?(?:[\w.]{1,60} )?java[./]|is not a member of [‘']std|in namespace 'std|use of unstable library feature|undefined: (?:slices|maps|cmp|min|max|any|(?:os|io|errors|strings|atomic|context)\.[A-Z])/,
  /(?:from|module) '(?:typing|enum|datetime|functools|itertools|asyncio|contextlib|importlib\.\w{1,10}|math|os|sys)'|'(?:str|bytes|int|dict|PosixPath)' object has no attribute '(?:remove(?:pre|suf)fix|bit_count|is_relative_to|walk)|No module named '(?:tomllib|zoneinfo|graphlib)'|'type' object is not subscriptable|for \|: '(?:type|_GenericAlias)'/,
  /(?:\b(?:Object|Array|Promise|String|URL|AbortSignal|crypto|util|os|fs)\.\w{1,30}|\.(?:at|replaceAll|findLast|flatMap|toSorted|toReversed|toSpliced|groupBy|matchAll))\)? is not a function|\b(?:structuredClone|fetch|globalThis|AbortController|ReadableStream|Blob|File|Headers|Text(?:En|De)coder) is not defined/,
  /\b(?:Intl|Map|Set|Iterator)\.\w{1,30} is not a (?:function|constructor)|name '(?:(?:Base)?ExceptionGroup|a(?:iter|next))' is not defined|type object 'datetime\.|Call to undefined function [a-z]{2,10}_\w{1,30}\(|undefined method [`'][a-z_?]{1,30}' for (?:an instance of |\S{1,40}:)(?:Array|Hash|String)\b|attempt to (?:call|index) field '(?:nvim_\w{1,40}|uv)'/,
];
// This is a bug in the provider, or: internal compiler error. "If you think this is a bug" admits nothing.
const ADMITS_A_BUG =
  /(?<!(?:if|think|believe|feel|sure|suspect|whether)(?: that)? )\b(?:this|that|it)(?: is|'s| indicates) (?:(?:always|likely|probably|most likely|definitely|almost certainly) )?(?:indicative of )?an? (?:\w{1,12} )?bug\b|internal compiler error|\b(?:should|must) (?:never|not) (?:happen|be reached)|entered unreachable code|you(?:'ve| have) found a bug|(?:^|\. )please (?:file|report|submit) a bug\b|this is not your fault/i;
// INTERNAL ERROR, or "BUG: ". In small letters, "internal error" is any server's word for any failure.
const BUG_LABEL = /\bINTERNAL (?:ERROR|Error)\b|^BUG: (?!soft|kernel|unable)/;
// "a bug in the provider", "a bug in your application", or a link to a tracker: the group says whose bug it is
const BUG_OWNER =
  /\bbug (?:with)?in (?!this |our |the (?:code|program|library|plugin|compiler)\b)(?:the )?([\w-]{2,40})|github\.com\/[\w.-]{1,60}\/([\w.-]{1,80})\/issues/i;
// site-packages/mkdocs_glightbox/
const PYTHON_PACKAGE = /(?:site|dist)-packages[/\\]_?(\w{1,60})/;

/** Whether the output calls the failure a bug, and does not say that the bug is somebody else's. */
function admitsOwnBug({ root, nearby }: Subject, project: Project): boolean {
  const texts = [root.text, ...nearby];
  if (!BUG_LABEL.test(root.text) && !texts.some((text) => ADMITS_A_BUG.test(text))) return false;
  const owners = texts.flatMap((text) => BUG_OWNER.exec(text)?.slice(1).find(Boolean) ?? []);
  const isOwn = (owner: string): boolean =>
    isOwnName(project, owner) || normaliseName(project.name).includes(normaliseName(owner));
  return owners.length === 0 || owners.some(isOwn);
}

/** The innermost frame that is not the language's own. */
function raiserOf(frames: readonly Frame[], project: Project): Frame | undefined {
  return frames.findLast((frame) => originOf(project, frame).owner !== "runtime");
}

/** Whether the installed project only called the code that raised: the reporter's callback, or a package that extends it. */
function isRaisedByExtension({ frames }: Subject, project: Project): boolean {
  const raiser = raiserOf(frames, project);
  const callers = frames.filter((frame) => isInstalled(frame) && originOf(project, frame).owner === "project");
  if (!raiser || callers.length === 0) return false;
  const packageOf = ({ file }: Frame): string | undefined => PYTHON_PACKAGE.exec(file)?.[1];
  return (
    originOf(project, raiser).owner === "local" ||
    callers.some((caller) => packageOf(raiser)?.startsWith(`${packageOf(caller)}_`))
  );
}

function isRaisedByProject({ frames }: Subject, project: Project): boolean {
  const raiser = raiserOf(frames, project);
  return raiser !== undefined && originOf(project, raiser).owner === "project";
}

/** The traits that bear on whose fault any failure is, whether or not a signature matches it. */
const PREDICATES = {
  certain: ({ explanation }) => explanation?.confidence === "certain",
  likely: ({ explanation }) => explanation?.confidence === "likely",
  supported: ({ explanation }) => (explanation?.support.length ?? 0) > 0,
  "no-signature": ({ explanation }) => explanation === null,
  // A set-up fault shows in whichever code runs first, so the trace says little once a signature is confident.
  "own-trace": ({ ownership, explanation }) =>
    ownership === "project" && (explanation?.confidence ?? "possible") === "possible",
  "own-subject": ({ explanation }, project) => {
    const subject = explanation?.subject;
    return !!subject && [subject, subject.split("/").at(-1) ?? ""].some((name) => isOwnName(project, name));
  },
  "code-mistake": ({ exception }) => MISTAKE.test(exception?.type ?? ""),
  "own-source-rejected": (failure, project) => failure.format === "compiler" && isRaisedByProject(failure, project),
  "in-a-test": ({ format, frames }) => format === "pytest" || frames.some(({ file }) => TEST_FILE.test(file)),
  "in-a-plug-in": ({ frames }, project) => frames.some(({ file }) => isOthersPlugIn(project, file)),
  "on-a-build-machine": ({ root, nearby }) => [root.text, ...nearby].some((text) => BUILD_MACHINE.test(text)),
  "wrong-gpu-vendor": ({ root }, _, { gpuVendor }) =>
    gpuVendor !== undefined && (gpuVendor === "nvidia" ? AMD_SOFTWARE : NVIDIA_SOFTWARE).test(root.text),
  "fails-at-start-up": ({ frames, consequences }) =>
    frames.at(-1)?.function === "<module>" ||
    [...frames.map((frame) => frame.function ?? ""), ...consequences].some((text) => START_UP.test(text)),
  "analysed-sample": ({ root }, { name }) => ANALYSER.test(name) && SYNTAX_ERROR.test(root.text),
  "machine-limit": ({ root }) => MACHINE_LIMIT.test(root.text),
  "old-runtime": ({ root, nearby }) =>
    [root.text, ...nearby.slice(0, 3)].some((text) => MISSING_BUILT_IN.some((pattern) => pattern.test(text))),
  "admits-a-bug": admitsOwnBug,
  "refused-by-system": ({ root }) => SYSTEM_REFUSAL.test(root.text),
  "unset-variable": ({ root }) => UNSET_VARIABLE.test(root.text),
  "raised-by-extension": isRaisedByExtension,
  "only-quoted": ({ standing }) => standing === "quoted",
} satisfies Record<string, Predicate>;

/** The traits that the reporter's words give to a built-in signature's advice. See contradictions.ts. */
export const CONTRADICTIONS = ["already-in-place", "has-no-gpu", "already-solved"] as const;
export type Contradiction = (typeof CONTRADICTIONS)[number];

export type Trait = keyof typeof PREDICATES | Contradiction;

export function traitsOf(failure: Subject, project: Project, facts: Facts): Trait[] {
  const holds = (predicate: Predicate): boolean => predicate(failure, project, facts);
  return (Object.keys(PREDICATES) as (keyof typeof PREDICATES)[]).filter((name) => holds(PREDICATES[name]));
}
