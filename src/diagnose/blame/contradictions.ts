// Finds where a report has answered a signature's advice before it is given.

import { codeSpansIn } from "../../catalog/text/advice-text.js";
import { says } from "../cues/says.js";
import type { Efforts } from "../drop-tried-steps.js";
import type { MatchedFailure } from "../finding.js";
import { saysCheckPasses, termsOf } from "../replies/answers.js";
import { readCheckIn } from "../replies/check.js";
import type { Post } from "../report/posts.js";
import { CONTRADICTIONS, type Contradiction } from "./traits.js";

// nvcc, libcudart.so.12, "Found no NVIDIA driver", hipErrorNoDevice
const GPU_SOFTWARE = /cuda|cudnn|nvcc|nvidia|nvml|nccl|\bhip|rocm|\bgpu/i;
// --shm-size=16g
const FLAG_WITH_VALUE = /^(--[\w-]{3,60})=\S{1,60}$/;

// $ ls /usr/include, or: which nvcc
const LOOK_UP = /(?:^|[$#%>] )(?:ls|which|whereis|find|locate|ldconfig) /;
// /usr/local/cuda/bin/nvcc, at the end of a line of such a command's output
const LISTED_FILE = /(?:^| )\/(?:[\w.+-]{1,80}\/){1,20}([\w.+-]{3,80})$/;
// nvcc: not found, or libGL.so.1: cannot open shared object file
const MISSING_FILE = /([\w.+-]{3,80})'?:? (?:No such file|(?:command |file )?not found|cannot open shared)/;

/** Whether the reporter has looked for the very file that the error misses, and found it. */
function listsMissingFile(lines: readonly string[], error: string): boolean {
  const name = MISSING_FILE.exec(error)?.[1];
  if (name === undefined) return false;
  return lines.some(
    (text, at) => text.endsWith(name) && LISTED_FILE.exec(text)?.[1] === name && LOOK_UP.test(lines[at - 1] ?? ""),
  );
}

function flagsSetBy(fix: string): string[] {
  return codeSpansIn(fix).flatMap((span) => FLAG_WITH_VALUE.exec(span)?.[1] ?? []);
}

/** The error itself often reads like a failed check, so its lines are left out. */
function showsCheckPass(post: Post, failure: MatchedFailure): boolean {
  const lines = post.lines.filter(({ text }) => !text.includes(failure.root.text));
  return readCheckIn({ ...post, lines }, failure)?.result === "refutes";
}

/** `posts` are those from before the advice. They are read as a reply to it would be. */
export function contradictionsOf(failure: MatchedFailure, posts: readonly Post[], efforts: Efforts): Contradiction[] {
  const { explanation, root } = failure;
  const { prose, typed } = efforts;
  const words = `${prose}\n${typed}`;
  if (!explanation) return [];
  const holds: Record<Contradiction, boolean> = {
    "already-in-place":
      saysCheckPasses(prose, termsOf(explanation)) ||
      posts.some((post) => showsCheckPass(post, failure)) ||
      listsMissingFile(efforts.lines, root.text) ||
      flagsSetBy(explanation.fix).some((flag) => words.includes(flag)),
    "has-no-gpu": GPU_SOFTWARE.test(root.text) && says(words, "has-no-gpu"),
    "already-solved": says(prose, "already-solved"),
  };
  return CONTRADICTIONS.filter((name) => holds[name]);
}
