import type { Failure } from "../../failures/failure.js";
import type { Finding, Project, Upstream } from "../diagnosis.js";
import { type Origin, originOf } from "./origin.js";
import { isOwnName } from "./project.js";
import { trackerOf } from "./trackers.js";

export interface Ownership {
  readonly ownership: Finding["ownership"];
  /** Set when a whole trace runs through other people's packages alone. */
  readonly upstream: Upstream | null;
}

/** These launchers, servers, clients and build tools only pass a call on, so a trace through them does not blame them. */
const CARRIERS = new Set(
  `_pytest aiohttp anyio click cloudpickle cmake fastapi fire httpcore httpx hydra IPython ipykernel ipykernel_launcher
   openai pip pluggy pytest ray requests setuptools starlette tornado traitlets typer urllib3 uvicorn uvloop wheel
   worker.org.gradle`.split(/\s/),
);

// A name is shown in the comment, so it must be plain: @babel/core, github.com/spf13/cobra
const PLAIN_NAME = /^@?\w[\w./-]{0,100}$/;
const WORD = /[A-Za-z][\w-]{1,60}/g;
const MAX_MESSAGE_LENGTH = 1000;

/**
 * The outermost package that ran, if it is known to be somebody else's. A name that merely differs from the
 * repository's proves nothing: Pillow's package is `PIL`.
 */
function outermostPackage(origins: readonly Origin[], project: Project): Upstream | null {
  const packages = origins.filter((origin) => origin.owner === "package").filter(({ name }) => PLAIN_NAME.test(name));
  const outermost = packages.find(({ name }) => !CARRIERS.has(name));
  const tracker = outermost && (outermost.tracker ?? trackerOf(outermost.name));
  // The tracker may be this very repository, the one that it was forked from, or its packaging: `opencv-python`.
  const isOwn = tracker?.toLowerCase().split("/").at(-2)?.includes(project.name.toLowerCase());
  return outermost && tracker && !isOwn ? { package: outermost.name, tracker } : null;
}

/** A native library leaves no frames in its caller's trace, but the message names it: `NCCL error in ...`. */
function namesProject(project: Project, message: string): boolean {
  const words = message.slice(0, MAX_MESSAGE_LENGTH).match(WORD) ?? [];
  return words.some((word) => isOwnName(project, word));
}

/** Whose code a failure and its consequences ran through. */
export function ownershipOf(project: Project, failure: Failure): Ownership {
  const origins: Origin[] = [];
  for (const frame of [...failure.frames, ...failure.consequenceFrames]) {
    const origin = originOf(project, frame);
    if (origin.owner === "project") return { ownership: "project", upstream: null };
    origins.push(origin);
  }
  const isPlaced = origins.some(({ owner }) => owner === "package") && project.packages.length > 0;
  if (!isPlaced || namesProject(project, `${failure.root.origin} ${failure.root.text}`))
    return { ownership: "no-trace", upstream: null };

  const own = origins.slice(0, failure.frames.length);
  const raiser = own.findLast(({ owner }) => owner !== "runtime");
  // Code outside every package may be a checkout of the project under another name. Compiled extensions print relative
  // paths too, but only below the package that holds them.
  const entry = own.find(({ owner }) => owner === "package" || owner === "unplaced");
  if (raiser?.owner === "local" || entry?.owner === "unplaced") {
    return { ownership: "no-trace", upstream: null };
  }
  // A crash with no frames of its own may come from any library in the process.
  const hasWholeTrace =
    failure.whole && own.length > 0 && !failure.consequences.some((line) => namesProject(project, line));
  return { ownership: "foreign", upstream: hasWholeTrace ? outermostPackage(origins, project) : null };
}
