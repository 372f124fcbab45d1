// Leaves out of the advice what the report shows to have been done.

import type { Explanation } from "../catalog/explanation.js";
import { codeSpansIn, keepCommands, keepSentences } from "../catalog/text/advice-text.js";
import { plainProse } from "./cues/read.js";
import { says } from "./cues/says.js";
import { linesOf } from "./report/line-window.js";
import type { Post } from "./report/posts.js";

/** What a report shows of the reporter's own efforts. */
export interface Efforts {
  /** The commands and settings that were typed, in lower case. A program's own hints are not among them. */
  readonly typed: string;
  /** The sentences that tell of an attempt. */
  readonly attempts: string;
  readonly prose: string;
  readonly lines: readonly string[];
}

/** Commands with a line of their output, because people mostly paste the output without the command. */
const OUTPUTS: readonly (readonly [command: RegExp, output: RegExp])[] = [
  [/^nvidia-smi$/, /^\| NVIDIA-SMI \d|^NVIDIA-SMI has failed/],
  [/^nvidia-smi topo/, /^GPU0\s{1,20}X\s/],
  [/^rocminfo\b/, /^ROCk module|^HSA System Attributes/],
  [/^nvcc --version/, /^Cuda compilation tools, release/],
  [/^ibv_devinfo/, /^hca_id:/],
  [/^python3? -m pip list$/, /^Package {2,80}Version|^\[pip3\] /],
];
// "sudo ", "export ", "python -m ": how one command differs between people
const PREAMBLE = /^(?:sudo |export |python3? -m |uv )/;
// "Reinstall the driver": a step that has no command to know it by
const PLAIN_STEP = /^(?:Then )?(reinstall|reboot|rebuild|re-?download)/i;
// apt-get install libssl-dev, but no upgrade or pin
const INSTALL = /^(?:apt|apt-get|dnf|yum|brew) install (?:-y )?([a-z][\w.+ -]{4,200})$/;
// --enforce-eager
const FLAG = /^--[\w-]{3,60}$/;

export function effortsIn(posts: readonly Post[]): Efforts {
  const lines = linesOf(posts);
  const written = lines.filter(({ zone }) => zone === "code" || zone === "environment").map(({ text }) => text);
  const prose = plainProse(posts.flatMap((post) => post.prose));
  const attempts = prose
    .split("\n")
    .filter((sentence) => says(sentence, "has-tried"))
    .join("\n");
  return { typed: `${plainProse(written)}\n${attempts}`, attempts, prose, lines: lines.map(({ text }) => text) };
}

/** Whether the reporter names the packages that a step installs. A name that the error itself holds does not count. */
function namesPackages(step: string, { typed, prose }: Efforts, error: string): boolean {
  const packages = INSTALL.exec(step)?.[1]?.split(" ") ?? [];
  return packages.length > 0 && packages.every((name) => !error.includes(name) && (typed + prose).includes(name));
}

function wasTried(sentence: string, efforts: Efforts, error: string): boolean {
  const { typed, attempts } = efforts;
  const spans = codeSpansIn(sentence).map((span) => span.toLowerCase().replace(PREAMBLE, ""));
  const steps = spans.filter((span) => span.includes(" ") || span.includes("="));
  if (steps.length > 0) return steps.every((step) => typed.includes(step) || namesPackages(step, efforts, error));
  // A flag in the reporter's command may be the very one to change, so it counts as tried only if they say so.
  const flags = spans.filter((span) => FLAG.test(span));
  if (flags.length > 0) return flags.every((flag) => attempts.includes(flag));
  const verb = PLAIN_STEP.exec(sentence)?.[1]?.toLowerCase();
  return verb !== undefined && attempts.replaceAll("re-", "re").includes(verb.replace("-", "").slice(0, -1));
}

function wasRun(command: string, { lines }: Efforts): boolean {
  const typed = command.split(" || ", 1)[0]?.replace(PREAMBLE, "") ?? command;
  const output = OUTPUTS.find(([known]) => known.test(command))?.[1];
  const isPrompt = (text: string): boolean =>
    text.endsWith(typed) && ["$ ", "# ", "> ", "sudo "].some((mark) => text.endsWith(mark + typed));
  return lines.some((text) => isPrompt(text) || output?.test(text));
}

/** The advice without the steps and checks that the reporter has already taken. `error` is the root line. */
export function withoutTried(explanation: Explanation, efforts: Efforts, error: string): Explanation {
  const fix = keepSentences(explanation.fix, (sentence) => !wasTried(sentence, efforts, error.toLowerCase()));
  return {
    ...explanation,
    check: keepCommands(explanation.check, (command) => !wasRun(command, efforts)),
    fix,
  };
}
