// Generated inputs, in the shapes of real serving logs. The same call always gives the same text.

const LAYERS = ["engine/core", "executor/pool", "worker/runner", "models/decoder", "layers/attention", "ops/launch"];

const ERRORS = [
  "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.75 GiB",
  "AttributeError: 'DecoderConfig' object has no attribute 'head_dim'",
  "RuntimeError: The NVIDIA driver on your system is too old (found version 11040).",
  "RuntimeError: shape '[4, 128]' is invalid for input of size 510",
  "ModuleNotFoundError: No module named 'cv2'",
];

function healthyLine(n: number): string {
  const clock = `05-21 02:${String(10 + (Math.floor(n / 600) % 50))}:${String(10 + (Math.floor(n / 12) % 50))}`;
  const message =
    n % 3 === 0
      ? `Received request cmpl-${n}: params: Sampling(n=1, temperature=0.7, max_tokens=${n % 512})`
      : `Avg prompt throughput: ${n % 997}.5 tokens/s, Running: ${n % 31} reqs, KV cache usage: ${n % 100}.1%`;
  return `(Worker_TP${n % 8} pid=${2100 + (n % 8)}) INFO ${clock} [loggers.py:${100 + (n % 3)}] ${message}`;
}

function crash(rank: number, error: string): string {
  const frames = [...LAYERS, ...LAYERS].flatMap((layer, depth) => [
    `  File "/opt/venv/lib/python3.12/site-packages/server/${layer}.py", line ${40 + 7 * depth}, in forward`,
    "    return self.inner(*args, **kwargs)",
  ]);
  const prefix = `(Worker_TP${rank} pid=${2100 + rank}) ERROR 05-21 02:40:18 [pool.py:962] `;
  return ["Traceback (most recent call last):", ...frames, error].map((line) => prefix + line).join("\n");
}

/** Healthy output of about `bytes`, with every worker crashing now and then and at the end. */
export function serverLog(bytes: number, seed = 0): string {
  const error = ERRORS[seed % ERRORS.length] ?? "";
  const parts: string[] = [];
  const last = crash(0, error);
  for (let n = seed, size = last.length; size < bytes; n++) {
    const part = n % 400 >= 392 ? crash(n % 8, error) : healthyLine(n);
    parts.push(part);
    size += part.length + 1;
  }
  return [...parts, last].join("\n");
}

/** About `bytes` of errors, no two alike: the most that a log can ask of ranking. */
export function errorFlood(bytes: number, seed = 0): string {
  const name = (n: number): string => n.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz".charAt(Number(digit)));
  const lines: string[] = [];
  for (let n = seed * 1e6, size = 0; size < bytes; n++) {
    const line = `ERROR: job ${name(n)} could not open the table ${name(n * 7919)}`;
    lines.push(line);
    size += line.length + 1;
  }
  return lines.join("\n");
}

export function issueBody(bytes: number, seed = 0): string {
  return `### What happened\n\nThe server stops when I send a request.\n\n\`\`\`\n${serverLog(bytes, seed)}\n\`\`\`\n`;
}

/** JSONL rows of about 11 KB each, the mean size of real reports. */
export function* issueRows(count: number): Generator<string> {
  for (let id = 0; id < count; id++) {
    const body = issueBody(4000 + ((id * 7919) % 12_000), id);
    yield `${JSON.stringify({ id: String(id), repo: "example/server", title: `Server stops (${id})`, body })}\n`;
  }
}
