import type { Explanation } from "../../catalog/explanation.js";
import type { Facts } from "../../catalog/facts.js";
import type { Failure } from "../../failures/failure.js";
import type { Project } from "../diagnosis.js";
import { originOf } from "../ownership/origin.js";
import type { Ownership } from "../ownership/ownership.js";
import { isOwnName } from "../ownership/project.js";

type Subject = Failure & Ownership & { readonly explanation: Explanation | null };
type Predicate = (failure: Subject, project: Project, facts: Facts) => boolean;

// KeyError, java.lang.NullPointerException, panic
const MISTAKE =
  /^(?:Type|Attribute|Key|Index|Name|UnboundLocal|ZeroDivision|Assertion|NotImplemented|Reference|Range)Error$|Null(?:Pointer|Reference)|^panic$/;
// Model.forward() got an unexpected keyword argument 'proxy'
const BAD_CALL = /\(\) (?:got (?:an unexpected|multiple)|missing \d|takes )|object has no attribute|is not defined/;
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
// ComfyUI/custom_nodes/Example/nodes.py, node_modules/vite-plugin-example/index.js
const PLUG_IN_FILE =
  /[/\\](?:custom_(?:nodes|components)|extensions|addons|transformers_modules)[/\\][^/\\]{1,100}[/\\]|node_modules[/\\]\w{1,40}-plugin-/;

// shellcheck, eslint, yaml-parser
const ANALYSER = /lint|check|pars(?:e|ing)|fmt|format|analy[sz]/i;
// syntax error near unexpected token `fi'
const SYNTAX_ERROR = /syntax ?error|parse error|unexpected (?:token|EOF|end)|bad substitution|unbound variable/i;

function isRaisedByProject({ frames }: Subject, project: Project): boolean {
  return frames.map((frame) => originOf(project, frame).owner).findLast((owner) => owner !== "runtime") === "project";
}

/** What any failure can show about whose it is. Signatures share these, and need no clause of their own for them. */
const PREDICATES = {
  certain: ({ explanation }) => explanation?.confidence === "certain",
  likely: ({ explanation }) => explanation?.confidence === "likely",
  supported: ({ explanation }) => (explanation?.support.length ?? 0) > 0,
  "no-signature": ({ explanation }) => explanation === null,
  // A fault that a signature is sure of is met in whichever code runs first.
  "own-trace": ({ ownership, explanation }) =>
    ownership === "project" && (explanation?.confidence ?? "possible") === "possible",
  "own-subject": ({ explanation }, project) => {
    const subject = explanation?.subject;
    return !!subject && [subject, subject.split("/").at(-1) ?? ""].some((name) => isOwnName(project, name));
  },
  "code-mistake": ({ exception }) => MISTAKE.test(exception?.type ?? ""),
  "within-one-package": (failure, project) => BAD_CALL.test(failure.root.text) && isRaisedByProject(failure, project),
  "failed-assertion": ({ format }) => format === "assertion",
  crash: ({ format }) => format === "signal" || format === "faulthandler",
  "own-source-rejected": (failure, project) => failure.format === "compiler" && isRaisedByProject(failure, project),
  "in-a-test": ({ format, frames }) => format === "pytest" || frames.some(({ file }) => TEST_FILE.test(file)),
  "in-a-plug-in": ({ frames }) => frames.some(({ file }) => PLUG_IN_FILE.test(file)),
  "on-a-build-machine": ({ root, nearby }) => [root.text, ...nearby].some((text) => BUILD_MACHINE.test(text)),
  "wrong-gpu-vendor": ({ root }, _, { gpuVendor }) =>
    gpuVendor !== undefined && (gpuVendor === "nvidia" ? AMD_SOFTWARE : NVIDIA_SOFTWARE).test(root.text),
  "fails-at-start-up": ({ frames, consequences }) =>
    frames.at(-1)?.function === "<module>" ||
    [...frames.map((frame) => frame.function ?? ""), ...consequences].some((text) => START_UP.test(text)),
  "analysed-sample": ({ root }, { name }) => ANALYSER.test(name) && SYNTAX_ERROR.test(root.text),
  "only-quoted": ({ standing }) => standing === "quoted",
} satisfies Record<string, Predicate>;

export type Trait = keyof typeof PREDICATES;

export function traitsOf(failure: Subject, project: Project, facts: Facts): Trait[] {
  const holds = (predicate: Predicate): boolean => predicate(failure, project, facts);
  return (Object.keys(PREDICATES) as Trait[]).filter((name) => holds(PREDICATES[name]));
}
