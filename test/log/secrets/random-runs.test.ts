import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { findSecrets, maskSecrets } from "../../../src/log/secrets/mask.js";
import { expectMasked } from "./marked.js";

const check = (marked) => expectMasked(maskSecrets, marked);

const KEY = "Zq8vLm2RtY7wPx4KdN9b";
const hex = (length) => "9f3a1c7e5b2d48f6a0c9e1d7b3f5a824".repeat(2).slice(0, length);
const UUID = "3fa85f64-5717-4562-b3fc-2c963f66afa6";

describe("a random run with no name", () => {
  it.each([
    `POST https://hooks.example.test/services/«T024BE7LD/B01ABCD2EFG/${KEY}» failed`,
    `https://chat.example.test/api/webhooks/«1234567890/${KEY}-x_${KEY}»?wait=true`,
    `Max retries exceeded with url: /bot1234567:«AAH${KEY}»/sendMessage`,
    `https://ping.example.test/«${UUID}»/fail`,
    `https://rpc.example.test/mainnet/«${hex(32)}»`,
    `https://git.example.test/hook/«${hex(40)}»`,
    `https://packages.example.test/«${KEY}»/rocket.whl`,
    `https://example.test/data/«${KEY}»`,
    `https://example.test/run?code=«${KEY}»==&page=2`,
    `Client("eu-west", "«${KEY}»")`,
    `./deploy prod «${KEY}»`,
    `rejected «${hex(64)}»`,
    `this version rejects «${hex(32)}»`,
    `rejected «${hex(32).toUpperCase()}»`,
    `wallet «0x${hex(64)}»`,
    `rejected «K7QX2-M9WZ4-P3VJ8-R6TB5»`,
    `rejected «x7!Kp#2m$Qz9&w»`,
    `rejected «k3j9x0qw7zp2m5vb8n1c»`,
    `rejected «wJalrXUt/K7MDxNG/bPxRfiCYz+Qk3vT»`,
    `请求失败«${KEY}»请重试`,
    `b'refused\\n«${KEY}»'`,
    `rejected «${KEY.slice(0, 10)}»\n«${KEY.slice(10)}» twice`,
  ])("is masked, with no warning, in %s", (marked) => {
    check(marked);
    expect(findSecrets(marked)).toEqual([]);
  });

  const SMALL = "abcdefghijklmnopqrstuvwxyz";
  const DIGITS = "0123456789";
  const BASE62 = SMALL + SMALL.toUpperCase() + DIGITS;
  it.each([
    ["letters and digits", BASE62, 16, 0.97],
    ["letters and digits", BASE62, 24, 0.995],
    ["Base64", `${BASE62}+/`, 40, 0.995],
    ["Base64 for URLs", `${BASE62}-_`, 32, 0.99],
    ["small letters and digits", SMALL + DIGITS, 32, 0.97],
    ["capitals and digits", SMALL.toUpperCase() + DIGITS, 20, 0.98],
    ["hexadecimal digits", `${DIGITS}abcdef`, 32, 0.995],
  ])("of %s (%#) is nearly always masked", (_, alphabet, length, share) => {
    const key = fc.noBias(fc.string({ unit: fc.constantFrom(...alphabet), minLength: length, maxLength: length }));
    const keys = fc.sample(key, { seed: 7, numRuns: 1000 });
    // Up to eight characters at the ends of a key may stay, if they read as a word.
    const masked = keys.filter((one) => maskSecrets(`(${one})`).replaceAll("***", "").length <= 10);
    expect(masked.length / keys.length).toBeGreaterThanOrEqual(share);
  });
});

it.each([
  `commit ${hex(40)}`,
  `### Git commit\n\n${hex(40)}`,
  `https://github.com/acme/rocket/blob/${hex(40)}/src/main.py#L12`,
  `rocket @ git+https://example.test/rocket.git@${hex(40)}`,
  `rocket@sha256:${hex(64)}`,
  `models--acme--rocket/snapshots/${hex(40)}/config.json`,
  `container ${hex(12)} exited; no such container: ${hex(64)}`,
  `GPU-${UUID}`,
  "undefined symbol: _ZN3c104cuda9SetDeviceEi",
  "undefined symbol: _ZNK3c106SymInt22maybe_as_int_slow_pathEv",
  "undefined symbol: __ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEED1Ev",
  "undefined symbol: _ZNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE9_M_createERmm@GLIBCXX_3.4.21",
  "unresolved external symbol (?what@exception@std@@UEBAPEBDXZ)",
  "core::panicking::panic_fmt::hc8737e8cca20a7c8",
  "flash_attn-2.7.4.post1+cu12torch2.6cxx11abiFALSE-cp312-cp312-manylinux_2_28_x86_64.whl",
  "rocket 0.9.2rc2.dev2065+g4f43dae12.d20250306",
  "Qwen/Qwen3-235B-A22B-Instruct-2507-FP8 MiniMaxAI/MiniMax-M3-MXFP8 Llama-3.1-8B-Instruct-IQ4_XS.gguf",
  "Qwen2VLForConditionalGeneration CompressedTensorsW8A8Fp8 cublasLtMatmulAlgoGetHeuristic",
  "tensor<16x1x16x1280xf32> sm90_xmma_gemm_bf16bf16_bf16f32_f32_tn_n",
  "at 0x00007f2bc5ca8ba0, RBX: ffffb75b42e1fda8",
  `/tmp/pip-install-gt0wu8az/rocket_${hex(32)}/setup.cfg`,
  `/root/.triton/cache/${KEY}/cuda_utils.so`,
  `File "/scratch/${UUID}/lib/rocket/core.py", line 3`,
  `C:\\Users\\me\\AppData\\Local\\Temp\\${UUID}\\out.txt`,
  `${"a".repeat(40)} ${"W".repeat(40)}`,
  "pod/rocket-7b4bf5d888-b7dz9",
  `NCCL INFO Using eth0\n${hex(12)}:39:39 [0] NCCL INFO Done\nncivki7qpk7pmo1btv0h0:173:934 [0] NCCL WARN Failed`,
])("leaves %s readable", check);
