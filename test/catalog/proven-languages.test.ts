// Pairs of similar logs for signatures that are proven only under a condition: one that meets it, and one that does not.
import { expect, test } from "vitest";
import { triage } from "../../src/result/triage.js";

const traceback = (file: string, line: string) =>
  `Traceback (most recent call last):\n  File "${file}", line 4, in <module>\n    run()\n${line}`;
const inCheckout = (line: string) => traceback("/home/me/app/main.py", line);
const inPackage = (line: string) => traceback("/venv/lib/python3.9/site-packages/viewer/api.py", line);
const pipLacks = (requirement: string, versions: string) =>
  `ERROR: Could not find a version that satisfies the requirement ${requirement} (from versions: ${versions})`;
const unknownModel = (type: string) =>
  `ValueError: The checkpoint you are trying to load has model type \`${type}\` but Transformers does not recognize this architecture.`;
const nodeLacks = (importer: string) =>
  `Error: Cannot find module 'express'\nRequire stack:\n- ${importer}\n    at Module._load (node:internal/modules/cjs/loader:975:27)`;

const NO_YAML = "ModuleNotFoundError: No module named 'yaml'";
const NO_UNION = "TypeError: unsupported operand type(s) for |: 'type' and 'NoneType'";
const NO_DISTUTILS = "ModuleNotFoundError: No module named 'distutils'";
const IGNORED =
  "ERROR: Ignored the following versions that require a different python version: 2.1 Requires-Python >=3.10\n";
const PATH_AS_ID =
  "huggingface_hub.errors.HFValidationError: Repo id must be in the form 'repo_name' or 'namespace/repo_name': './models/tiny'.";
const NO_FETCH = "ReferenceError: fetch is not defined\n    at load (/app/main.js:3:9)";
const UNSUPPORTED = "Error: error:0308010C:digital envelope routines::unsupported\n    at ";
const NEW_CLASS = "java.lang.IllegalArgumentException: Unsupported class file major version 65\n    at ";
const TOOLCHAIN = "/src/go.mod:5: unknown directive: toolchain";

test.each([
  ["python/module-missing", inCheckout(NO_YAML), inPackage(NO_YAML)],
  ["python/module-missing", NO_YAML, "ModuleNotFoundError: No module named 'palette'"],
  ["python/module-missing", NO_YAML, `$ docker run acme/app\n${NO_YAML}`],
  [
    "python/interpreter-too-old",
    traceback("/usr/lib/python3.7/site-packages/viewer/api.py", NO_UNION),
    inPackage(NO_UNION),
  ],
  [
    "python/interpreter-too-new",
    traceback("/tmp/pip-build-env-ab12/overlay/lib/python3.12/site-packages/setuptools/__init__.py", NO_DISTUTILS),
    inCheckout(NO_DISTUTILS),
  ],
  ["python/no-matching-distribution", pipLacks("grid==2.1.2", "2.2.0, 2.10.1"), pipLacks("grid==2.9", "2.2.0, 2.10.1")],
  ["python/no-matching-distribution", IGNORED + pipLacks("grid==2.1", "1.0, 1.9"), pipLacks("grid==2.1", "1.0, 1.9")],
  ["python/no-matching-distribution", pipLacks("torch==2.2.2", "none"), pipLacks("torch==2.2.2+cu118", "none")],
  [
    "python/extension-not-built",
    "ModuleNotFoundError: No module named 'engine._C'",
    "ModuleNotFoundError: No module named 'engine.box_ops'",
  ],
  ["python/transformers-too-old", unknownModel("qwen3"), unknownModel("llava_tiny")],
  [
    "python/submodule-missing",
    traceback("/opt/ComfyUI/custom_nodes/video/nodes.py", "ModuleNotFoundError: No module named 'comfy.ldm.wan'"),
    inCheckout("ModuleNotFoundError: No module named 'palette.mix'"),
  ],
  [
    "net/dns",
    "curl: (6) Could not resolve host: raw.githubusercontent.com",
    "curl: (6) Could not resolve host: cache.example",
  ],
  [
    "net/port-forbidden",
    "Error: listen tcp :80: bind: permission denied",
    "Error: listen tcp :8080: bind: permission denied",
  ],
  [
    "net/port-in-use",
    "Error: listen EADDRINUSE: address already in use :::3000",
    "zmq.error.ZMQError: Address already in use",
  ],
  [
    "net/certificate-untrusted",
    "Error: self-signed certificate in certificate chain",
    "Error: x509: certificate signed by unknown authority",
  ],
  [
    "hub/local-path-as-id",
    traceback("/venv/lib/python3.12/site-packages/transformers/utils/hub.py", PATH_AS_ID),
    inPackage(PATH_AS_ID),
  ],
  [
    "hub/repo-not-found",
    "OSError: models/tiny is not a local folder and is not a valid model identifier",
    "OSError: acme/tiny is not a local folder and is not a valid model identifier",
  ],
  [
    "serving/prompt-too-long",
    "ValueError: This model's maximum context length is 16384 tokens. However, you requested 16000 output tokens",
    "ValueError: This model's maximum context length is 4097 tokens. However, you requested 4203 tokens",
  ],
  ["node/module-missing", nodeLacks("/home/me/app/server.js"), nodeLacks("/usr/lib/node_modules/tool/cli.js")],
  ["node/dependencies-not-installed", "sh: vite: command not found", "sh: rimraf: command not found"],
  ["node/runtime-too-old", `${NO_FETCH}\n    at ModuleJob.run (node:internal/modules/esm/module_job:193:25)`, NO_FETCH],
  [
    "node/runtime-too-new",
    `${UNSUPPORTED}new Hash (node:internal/crypto/hash:71:19)`,
    `${UNSUPPORTED}new Decipheriv (node:internal/crypto/cipher:289:3)`,
  ],
  [
    "jvm/runtime-too-new",
    `${NEW_CLASS}groovyjarjarasm.asm.ClassReader.<init>(ClassReader.java:199)`,
    `${NEW_CLASS}org.objectweb.asm.ClassReader.<init>(ClassReader.java:199)`,
  ],
  ["go/toolchain-too-old", `go: errors parsing go.mod:\n${TOOLCHAIN}`, TOOLCHAIN],
  ["database/unreachable", "Error: connect ECONNREFUSED 127.0.0.1:5432", "Error: connect ECONNREFUSED 192.0.2.4:5432"],
])("%s tells a line that proves its cause from one that does not (%#)", (id, proves, doesNot) => {
  const explanationOf = (log: string) => triage({ body: `\`\`\`\n${log}\n\`\`\`` }).findings[0]?.explanation;
  expect(explanationOf(proves)).toMatchObject({ id, proven: true });
  expect(explanationOf(doesNot)).toMatchObject({ id, proven: false });
});
