// Where the os and toolchain signatures draw the line between an error that proves its cause and one that does not.
import { expect, test } from "vitest";
import { builtinCatalog } from "../../src/catalog/builtin.js";
import { matchFailure } from "../../src/catalog/match.js";
import { failure } from "./fixtures.js";

const explain = (line, { facts = {}, nearby = [] } = {}) =>
  matchFailure(builtinCatalog(), failure(line, { nearby }), facts).explanation;

const NO_FILE = "No such file or directory";
const NO_LIBRARY = `cannot open shared object file: ${NO_FILE}`;

test.each([
  ["os/command-missing", "sh: 1: cmake: not found", "bash: widget: command not found"],
  ["os/command-missing", "Error: spawn ffmpeg ENOENT", "Error: spawn git ENOENT"],
  ["os/command-missing", "zsh: command not found: protoc", "sh: 1: /opt/demo/bin/cmake: not found"],
  ["os/crlf-script", "run.sh: line 2: $'\\r': command not found", `env: node\\r: ${NO_FILE}`],
  ["os/disk-full", "OSError: [Errno 28] No space left on device", "Failed to open the store: No space left on device"],
  [
    "os/glibc-too-old",
    "./demo: /lib64/libc.so.6: version `GLIBC_2.34' not found (required by ./demo)",
    "./demo: /lib64/libc.so.6: version `GLIBC_2.39' not found (required by ./demo)",
  ],
  ["os/no-display", "qt.qpa.xcb: could not connect to display", "cannot open display: :0"],
  ["os/shared-library-missing", `ImportError: libGL.so.1: ${NO_LIBRARY}`, `ImportError: libdemo.so.1: ${NO_LIBRARY}`],
  [
    "os/unix-command-on-windows",
    "'CMAKE_ARGS' is not recognized as an internal or external command,",
    "'.' is not recognized as an internal or external command,",
  ],
  ["os/unquoted-pattern", "zsh: no matches found: demo[all]", "zsh: no matches found: *.gguf"],
  [
    "os/windows-dll-missing",
    "Error: cannot proceed because VCRUNTIME140_1.dll was not found.",
    "Error: cannot proceed because VCRUNTIME140D.dll was not found.",
  ],
  [
    "os/wrong-architecture",
    "bash: ./demo: cannot execute binary file: Exec format error",
    "exec /usr/bin/demo: exec format error",
  ],
  [
    "toolchain/cmake-package-missing",
    "Could NOT find OpenSSL (missing: OPENSSL_INCLUDE_DIR)",
    'Could NOT find Boost (missing: thread) (found suitable version "1.74.0")',
  ],
  ["toolchain/compiler-missing", `make: g++: ${NO_FILE}`, `make: /opt/demo/bin/g++: ${NO_FILE}`],
  ["toolchain/compiler-missing", "error: linker `cc` not found", "The CMAKE_CXX_COMPILER:"],
  [
    "toolchain/compiler-out-of-memory",
    "c++: fatal error: Killed signal terminated program cc1plus",
    "LLVM ERROR: out of memory",
  ],
  [
    "toolchain/compiler-too-old",
    "g++: error: unrecognized command line option ‘-std=c++17’",
    "a.cpp:(.text+0x1): undefined reference to `std::filesystem::status()'",
  ],
  [
    "toolchain/cuda-headers",
    `a.cu:3:10: fatal error: cusparse.h: ${NO_FILE}`,
    `a.cpp:3:10: fatal error: cuda_runtime.h: ${NO_FILE}`,
  ],
  [
    "toolchain/header-missing",
    `a.c:3:10: fatal error: openssl/ssl.h: ${NO_FILE}`,
    `a.c:3:10: fatal error: demo/zlib.h: ${NO_FILE}`,
  ],
  ["toolchain/link-library-missing", "/usr/bin/ld: cannot find -lz", "/usr/bin/ld: cannot find -lzebra"],
  ["toolchain/pkg-config-package-missing", "No package 'sqlite3' found", "--   No package 'sqlite3' found"],
  [
    "toolchain/source-incomplete",
    'add_subdirectory given source "vendor/fmt" which is not an existing directory.',
    'add_subdirectory given source "tests" which is not an existing directory.',
  ],
])("%s is proven by %s, but not by %s", (id, proof, lookalike) => {
  expect(explain(proof)).toMatchObject({ id, proven: true });
  expect(explain(lookalike)).toMatchObject({ id, proven: false });
});

test.each([
  ["/usr/bin/ld: cannot find -lz", { nearby: ["cc -static main.o -lz"] }],
  ["a.c:3:10: fatal error: 'zlib.h' file not found", { facts: { os: "macos" } }],
  ["CMake Error: No CMAKE_CXX_COMPILER could be found.", { facts: { os: "windows" } }],
  ["xcode-select: error: tool 'xcodebuild' requires Xcode, but active developer directory", { nearby: ["gyp info"] }],
])("%s stops being proven with %j", (line, context) => {
  expect(explain(line)).toMatchObject({ proven: true });
  expect(explain(line, context)).toMatchObject({ proven: false });
});
