import { levelNamed } from "../levels.js";
import type { Level } from "../line.js";

/** What the prefixes of a line say, and where they end. */
export interface Prefixes {
  readonly length: number;
  readonly level: Level | null;
  readonly process: string;
  readonly origin: string;
}

interface Prefix {
  /** The characters that it can start with, so that most patterns are never tried. That saves a sixth of a large log's time. */
  readonly starts: string;
  /** Text that it needs, for those that start like any word. */
  readonly holds?: string;
  /** Sticky. May capture `level`, `process` and `origin`. */
  readonly pattern: RegExp;
}

const DIGITS = "0123456789";
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const LEVEL_INITIALS = "DIWEFCTN";

/**
 * The prefixes that give a level or a source file, or that people paste on a single line. They may be stacked in any
 * order. `shared.ts` infers any other prefix from the lines that share it.
 */
const PREFIXES: readonly Prefix[] = [
  // (Worker_TP5 pid=214235), (RayWorkerWrapper pid=27, ip=10.0.0.1)
  { starts: "(", pattern: /\((?<process>(?:[^()]{1,80} )?pid=\d{1,9}(?:, ip=[^()]{1,45})?|raylet[^()]{0,50})\)/y },
  // [rank0]:, [default3]:, [1,0]<stderr>:
  { starts: "[", pattern: /\[(?<process>(?:rank|default)\d{1,5}|\d{1,5},\d{1,5})\](?:<std(?:out|err)>)?:/y },
  // [pod/vllm-0/server]
  { starts: "[", pattern: /\[(?<process>pod\/[\w./-]{1,200})\]/y },
  // [E329 06:28:12.542939754 socket.cpp:1023], [W CUDAAllocator.cpp:12]
  { starts: "[", pattern: /\[(?<level>[IWEF])(?:\d{3,8} [\d:.]{8,20})? (?<origin>[\w.]{1,60}):\d{1,6}\]/y },
  // [2025-08-20 12:50:18 DP0 TP1], [12:34:31], [2025-05-22T05:33:18Z]
  {
    starts: "[",
    pattern:
      /\[(?:[\d/-]{5,10}[ T])?\d\d:\d\d:\d\d(?:[.,:]\d{1,9})?(?:Z| ?[+-]\d\d:?\d\d)?(?: (?<process>[\w -]{1,40}))?\]:?/y,
  },
  // [Thu Jun 19 14:47:53 2025], [ 1234.567890]
  { starts: "[", pattern: /\[(?:[A-Z][a-z]{2} [A-Z][a-z]{2} [ \d]\d [\d:]{8} \d{4}| {0,5}\d{1,8}\.\d{6})\]/y },
  // [ERROR], [info]
  {
    starts: "[",
    pattern:
      /\[ ?(?<level>trace|debug|info|warn|warning|error|fatal|critical|crit|emerg|alert|notice) {0,3}\](?: -|:)?/iy,
  },
  // [core.py:387], engine.py:366], [real_accelerator.py:161:get_accelerator]
  {
    starts: `[_${LETTERS}`,
    holds: "]",
    pattern: /\[?(?<origin>[\w/.-]{1,80}\.(?:py|cc|cpp|go)):\d{1,6}(?::\w{1,60})?\]/y,
  },
  // E0818 03:34:37.829353  7238 rdma_context.cpp:491]
  {
    starts: "IWEF",
    pattern: /(?<level>[IWEF])\d{4,8} \d\d:\d\d:\d\d\.\d{1,9} {1,8}\w{1,20} (?<origin>[\w./-]{1,200}):\d{1,6}\]/y,
  },
  // ERROR 05-21 02:40:18
  {
    starts: LEVEL_INITIALS,
    pattern: /(?<level>DEBUG|INFO|WARNING|WARN|ERROR|CRITICAL|FATAL):? {1,6}(?=\[?\d{2,4}[-/]\d\d)/y,
  },
  // 07-19 15:02:40.822 18079-18119/com.example E/jsengine:
  {
    starts: DIGITS,
    pattern:
      /(?:\d{4}-)?\d\d-\d\d [\d:.]{12} {1,3}\d{1,6}[- ] {0,3}\d{1,6}(?:\/[\w.:?]{1,80})? (?<level>[VDIWEFA])[/ ][\w. -]{1,40}:/y,
  },
  // E/flutter ( 4711): from logcat's brief format
  { starts: "VDIWEFA", pattern: /(?<level>[VDIWEFA])\/[\w.-]{1,40}(?: {0,20}\( {0,4}\d{1,6}\))?:(?= |$)/y },
  // 2024-05-10 11:33:15.185131: W tensorflow/core/util/port.cc:38]
  {
    starts: DIGITS,
    pattern: /\d{4}-\d\d-\d\d [\d:.]{8,18}: (?<level>[IWEF]) (?<origin>[\w./-]{1,200}):\d{1,6}\]/y,
  },
  // 2025-08-13 09:37:03,463 - INFO -, 2023-12-11 10:12:18 | ERROR | stderr |
  {
    starts: DIGITS,
    pattern:
      /(?:[\d/-]{5,10}[ T])?\d\d:\d\d:\d\d[\d.,Z+:]{0,16}[ |\t-]{1,4}(?:[\w.]{1,60} - )?(?<level>TRACE|DEBUG|INFO|WARNING|WARN|ERROR|CRITICAL|FATAL)(?: {0,5}\| std(?:err|out) \|| {0,5}[|-](?= )|(?=[ \t]))/y,
  },
  // 2025-05-21T20:52:52.435826737Z, 05-21 02:40:18, 2025-07-25T05:09:19.1+08:00 stdout F
  {
    starts: DIGITS,
    pattern:
      /(?:(?:\d{4}[-/])?\d\d[-/]\d\d[ T])?\d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?:Z|[+-]\d\d:?\d\d)?:?(?: std(?:out|err) [FP]| [|-])?(?=[ \t]|$)/y,
  },
  // 1:M 21 May 2025 20:52:52.435 # from Redis and its forks, where # marks warnings and errors alike
  {
    starts: `[${DIGITS}`,
    pattern: /(?:\d{1,8}:[MSCX]|\[\d{1,8}\]) \d\d [A-Z][a-z]{2} (?:\d{4} )?[\d:.]{8,12} (?:#|(?<level>[*.-]))/y,
  },
  // Jun 19 14:47:53 gpu-1 python[720]:
  {
    starts: "JFMASOND",
    pattern:
      /[A-Z][a-z]{2} [ \d]?\d \d\d:\d\d:\d\d(?:\.\d{1,6})? [\w.-]{1,64} (?<process>[\w./@-]{1,64}(?:\[\d{1,9}\])?):/y,
  },
  // gpu-1 python[720]:, after an ISO time
  { starts: LETTERS, holds: "]:", pattern: /[\w.-]{1,64} (?<process>[\w./@-]{1,64}\[\d{1,9}\]):/y },
  // #12 34.56, and 34.56 alone in BuildKit's summary
  { starts: `#${DIGITS}`, pattern: /#\d{1,3} \d{1,5}\.\d{1,3}(?= |$)|(?:\d\.\d{3}|\d\d\.\d\d|\d{3,5}\.\d)(?= |$)/y },
  // 7> from MSBuild
  { starts: DIGITS, pattern: /(?<process>\d{1,4})>/y },
  // vllm-1  | from compose
  { starts: LETTERS, holds: "|", pattern: /(?<process>[a-z][\w.-]{1,62}) {1,40}\|(?!\|)/y },
  // gpu46:78367:78492 [0] transport/nvls.cc:244, in front of NCCL WARN
  {
    starts: `:${DIGITS}${LETTERS}`,
    holds: "NCCL ",
    pattern: /[\w.-]{0,100}:\d{1,8}:\d{1,8} \[\d{1,3}\] (?:(?<origin>[\w./-]{1,120}):\d{1,5} )?(?=NCCL )/y,
  },
  // node-77: from pdsh and DeepSpeed's launcher
  {
    starts: `${DIGITS}${LETTERS}`,
    holds: ":",
    pattern: /(?<process>[a-z][a-z\d-]{1,60}-\d{1,4}|\d{1,3}(?:\.\d{1,3}){3}):(?= |$)/y,
  },
  // :1:rocdevice.cpp :655 : 11623516343 us: [pid:307076 tid: 0x7f19], whose first number is HIP's log level
  {
    starts: ":",
    pattern:
      /:(?<level>[0-4]):(?<origin>[\w./-]{1,200}) {0,30}:\d{1,5} {0,4}: (?:\d{1,16} us: (?:\d{1,8} {0,4}: )?(?:\[[\w: ]{1,50}\])?)?/y,
  },
  // ##[error]
  { starts: "#", pattern: /##\[(?<level>error|warning|debug)\]/y },
];

const BY_FIRST_CHARACTER: readonly (readonly Prefix[])[] = Array.from({ length: 128 }, (_, code) =>
  PREFIXES.filter(({ starts }) => starts.includes(String.fromCharCode(code))),
);

const MAX_PREFIXES = 12;

export const NO_PREFIXES: Prefixes = { length: 0, level: null, process: "", origin: "" };

/** Reads the stack of prefixes that `text` starts with. `known` covers a start that was already read. */
export function readPrefixes(text: string, known: Prefixes = NO_PREFIXES): Prefixes {
  let found = known;
  for (let count = 0; count < MAX_PREFIXES; count++) {
    const next = readOne(text, found);
    if (!next) break;
    found = next;
  }
  return found;
}

function readOne(text: string, before: Prefixes): Prefixes | null {
  let at = before.length;
  while (text.charCodeAt(at) === 32 || text.charCodeAt(at) === 9) at++;
  const candidates = BY_FIRST_CHARACTER[text.charCodeAt(at)];
  // Frames are most of a pasted log, and never a prefix.
  if (!candidates || text.startsWith('File "', at)) return null;
  for (const { pattern, holds } of candidates) {
    if (holds !== undefined && !text.includes(holds, at)) continue;
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (!match) continue;
    const { level, process, origin } = match.groups ?? {};
    return {
      length: pattern.lastIndex,
      level: level ? levelNamed(level) : before.level,
      process: process ? `${before.process} ${process}`.trimStart() : before.process,
      origin: origin ?? before.origin,
    };
  }
  return null;
}
