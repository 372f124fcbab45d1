import type { Line } from "../../log/line.js";
import { anyOf } from "../../log/regex.js";
import type { Found, Source } from "./found.js";
import { ANY_GPU, readGpu } from "./gpu.js";
import { ANY_PLATFORM, readPlatform } from "./platform.js";
import { failingClauses } from "./working.js";

const MAX_BANNER_LENGTH = 300;

interface Banner {
  readonly pattern: RegExp;
  readonly read: (match: RegExpExecArray) => Found;
}

/** What tools print about themselves. Each pattern needs a word of `BANNER_WORD`. */
const BANNERS: readonly Banner[] = [
  {
    // | NVIDIA-SMI 535.104.05   Driver Version: 535.104.05   CUDA Version: 12.2 |
    pattern: /Driver Version: ([\d.]{3,12})\s{1,20}CUDA Version: ([\d.]{3,5})/,
    read: ([, driver, driverCuda]) => ({ driver, driverCuda }),
  },
  {
    // |   0  NVIDIA A100-SXM4-80GB    On  | 00000000:07:00.0 Off |
    pattern:
      /^\|?\s{0,4}\d\s{1,4}((?:NVIDIA|Tesla|GeForce|Quadro)(?: [\w.-]{1,24}){1,4}?)\s{1,24}(?:On|Off|WDDM|TCC)\b/,
    read: ([, gpu]) => ({ gpu }),
  },
  {
    // | N/A   30C    P0    60W / 400W |      4MiB / 81920MiB |
    pattern: /\dMiB \/\s{1,4}(\d{3,6})MiB/,
    read: ([, gpuMemoryMiB]) => ({ gpuMemoryMiB }),
  },
  {
    // GPU 0 has a total capacity of 23.65 GiB
    pattern: /total capaci?ty of ([\d.]{1,7}) GiB|; ([\d.]{1,7}) GiB total capacity/,
    read: ([, newer, older]) => ({ gpuMemoryMiB: String(Math.round(Number(newer ?? older) * 1024)) }),
  },
  {
    // Device 0: NVIDIA GeForce RTX 3090, compute capability 8.6, VMM: yes
    pattern: /^Device \d: ([^,]+), compute capability (\d{1,2}\.\d)/,
    read: ([, gpu, computeCapability]) => ({ gpu, computeCapability }),
  },
  {
    // Name:    gfx1031
    pattern: /^(?:Name:|Device \d: [^,]+,)\s+(gfx\d{2,3}[\da-f])\b/,
    read: ([, gfx]) => ({ gfx }),
  },
  {
    // Cuda compilation tools, release 12.1, V12.1.105
    pattern: /(?:Cuda compilation tools, release|CUDA compiler identification is NVIDIA) (\d{1,2}\.\d)/,
    read: ([, cudaToolkit]) => ({ cudaToolkit }),
  },
  {
    // NCCL INFO cudaDriverVersion 12020
    pattern: /cudaDriverVersion (\d\d)0(\d)0/,
    read: ([, major, minor]) => ({ driverCuda: `${major}.${minor}` }),
  },
  {
    // -- The CXX compiler identification is GNU 8.5.0
    pattern: /(?:compiler identification is GNU|^(?:gcc|g\+\+|built with cc) \([^)]{1,60}\)) (\d{1,2}\.[\d.]{1,6})/,
    read: ([, gcc]) => ({ gcc }),
  },
  {
    // built with cc (Ubuntu 11.4.0-1ubuntu1~22.04) 11.4.0 for x86_64-linux-gnu
    pattern: /^(?:\w+: )?(?:\d+ \(\w+\) )?(?:built )?with (?:cc|gcc|GNU|Apple|[Cc]lang|MSVC)\b/,
    read: ({ input }) => readPlatform(input),
  },
  {
    // uname -a: FreeBSD box 14.1-RELEASE, MINGW64_NT-10.0-19045 box
    pattern: /^(?:(?:Free|Open|Net)BSD \S{1,80} \d|(?:MINGW(?:32|64)|MSYS|CYGWIN)_NT-\d)/,
    read: ({ input }) => readPlatform(input),
  },
  // 'nvcc' is not recognized as an internal or external command,
  { pattern: /is not recognized as an internal/, read: () => ({ os: "windows" }) },
  // cmake version 3.22.1
  { pattern: /^cmake version (\d\.[\d.]{1,8})/, read: ([, cmake]) => ({ cmake }) },
  // Node.js v18.19.0
  { pattern: /(?:^Node\.js|npm ERR! node(?: -v)?) v(\d{1,2}\.[\d.]{1,8})/, read: ([, node]) => ({ node }) },
  // openjdk version "17.0.9" 2023-10-17
  { pattern: /^(?:openjdk|java) version "(\d[\d.]{0,10})/, read: ([, java]) => ({ java }) },
  {
    // go version go1.21.0 linux/amd64
    pattern: /go version go(1\.[\d.]+)/,
    read: ({ 1: go, input }) => ({ go, ...readPlatform(input) }),
  },
  // rustc 1.75.0 (82e1608df 2023-12-21)
  { pattern: /^rustc (1\.[\d.]{1,8})/, read: ([, rust]) => ({ rust }) },
];

// "Driver Version", "rustc 1.75": `BANNERS` are tried only on lines that have one of these
const BANNER_WORD =
  /ersion|NVIDIA|Tesla|GeForce|Quadro|MiB|GiB|Device |gfx|compil|with |^g[c+]|ode(?:\.js| -?v)|^rustc|an internal|BSD |_NT-/;

/** Facts from `nvidia-smi`, `rocminfo`, `--version` output and start-up banners. */
export function readBanners(lines: readonly Line[]): Source {
  const found: Found[] = [];
  for (const { text } of lines) {
    if (text.startsWith('File "')) continue;
    const head = text.slice(0, MAX_BANNER_LENGTH);
    if (!BANNER_WORD.test(head)) continue;
    for (const { pattern, read } of BANNERS) {
      const match = pattern.exec(head);
      if (match) found.push(read(match));
    }
  }
  return found;
}

/** The systems and cards that the reporter mentions in passing, except those on which the program works. */
export function readMentions(lines: readonly Line[]): Source {
  const prose = lines.flatMap(({ written, text }) => (written ? text.slice(0, MAX_BANNER_LENGTH) : []));
  return prose
    .filter((sentence) => MENTION.test(sentence))
    .flatMap(failingClauses)
    .map(mentionIn);
}

const MENTION = new RegExp(anyOf(ANY_PLATFORM, ANY_GPU), "i");

function mentionIn(text: string): Found {
  return { ...readPlatform(text), ...readGpu(text) };
}
