import type { Line } from "../../log/line.js";
import { type Format, following, type Parsed, type Stream } from "../format.js";
import { frameAt } from "../frames/frame.js";
import { nativeFrameOf } from "../frames/native.js";
import { readStack } from "../frames/stack.js";
import type { Grade } from "../sighting.js";

// terminate called after throwing an instance of 'std::runtime_error'
const TERMINATE = /terminate called after throwing an instance of '([^']{1,200})'/;
// libc++abi: terminating due to uncaught exception of type std::out_of_range: vector
const LIBCXX_TERMINATE = /[Tt]erminating (?:app )?(?:with|due to) uncaught exception (?:of type |')([\w:<>]{1,200})/;

/** An uncaught C++ exception. */
export const terminate: Format = {
  name: "c++",
  keywords: /erminat|what\(/,
  read(lines, at, line) {
    const type = (TERMINATE.exec(line.text) ?? LIBCXX_TERMINATE.exec(line.text))?.[1]?.replace(LAST_COLON, "");
    if (!type && !line.text.startsWith("what():")) return null;
    const what = type ? following(lines, at, 3).find(({ text }) => text.startsWith("what():")) : line;
    const root = what ?? line;
    const { frames, claimed } = readStack(lines, at, 8, nativeFrameOf);
    const message = what?.text.slice("what():".length).trim() ?? "";
    const exception = { type: type ?? "std::exception", message };
    // Without a message, the line only says that the program died.
    const hasMessage = what !== undefined || (!TERMINATE.test(line.text) && !line.text.endsWith(" NSException"));
    const grade = hasMessage ? "cause" : "crash";
    return { root, first: line, grade, exception, frames, claimed: [...claimed, line] };
  },
};

const LAST_COLON = /:$/;

// "a.c:12: run: Assertion `n > 0' failed.", "GGML_ASSERT(n > 0) failed", "Check failed: n > 0"
const ASSERTION =
  /^==> \S{1,200} '.{1,600}' is not true|Guru Meditation: |Assertion Violation|[Aa]ssertion [`'‘"].{0,600}failed|[Aa]ssertion failed|failed assertion|Assertion failure|Assertion at .{1,600} not met|[A-Z]_ASSERT(?:: |\(.{0,600}failed)|Check failed: |ASSERT FAILED/;
// "==12==ERROR: AddressSanitizer: heap-use-after-free", "a.cc:1:2: runtime error: signed integer overflow"
const SANITIZER =
  /^WARNING: DATA RACE|blocks are definitely lost in |(?:ERROR|WARNING): [A-Z][a-z]{1,10}Sanitizer: |:\d{1,6}: runtime error: /;
// "/src/ggml.c:6793", "at runtime.cuh:63"
const PLACE = /(?:^|[ (])([\w./\\:+-]{1,300}\.(?:c|cc|cpp|cu|cuh|h|hpp|m|mm)):(\d{1,7})/;

// "/src/ggml-backend.cpp:745: tensor cannot run here", as an abort macro prints it
const ABORT_MESSAGE =
  /^\S{0,300}ggml[\w/\\.-]{0,80}\.(?:c|cpp|cu|cuh|m):\d{1,6}: (?!warning|note|In |required)[A-Za-z]/;
// "a.cpp:12: fatal error", "GGML_ASSERT: a.c:12: false": an abort that gives no reason
const BARE_ABORT = /:\d{1,6}: (?:fatal error|false|!"\w{1,10} error")$|_ASSERT\(false\) failed$/;

/** A failed assertion, an abort macro or a sanitizer's report. */
export const assertion: Format = {
  name: "assertion",
  keywords: /ssert|SSERT|not|Guru|ail|RACE|ly lost|anitizer|rror|ggml|: false/,
  read(lines, at, root) {
    if (BARE_ABORT.test(root.text)) return withStack(lines, at, root, "crash");
    const failed = ASSERTION.test(root.text) || SANITIZER.test(root.text) || ABORT_MESSAGE.test(root.text);
    return failed ? withStack(lines, at, root, "cause") : null;
  },
};

// "Segmentation fault (core dumped)", "Thread 1 received signal SIGSEGV", "zsh: illegal hardware instruction"
const FATAL_SIGNAL =
  /[Ss]egmentation [Ff]ault|[Ss]egfault at |[Ii]llegal (?:hardware )?[Ii]nstruction|[Bb]us error|[Ff]loating point exception|core dumped|\bSIG(?:SEGV|ABRT|ILL|BUS|FPE)\b|EXC_BAD_|Trace\/BPT trap|Abort trap|[Aa]ccess violation|0x[cC]0000005|(?:^|\d )(?:Killed|Aborted)(?:$| {2})|^zsh: (?:killed|abort)|\d (?:killed|abort) {2}/;
// "crashed by signal: 11", "mysqld got signal 6", "worker process 7 exited on signal 11"
const BY_SIGNAL =
  /\b(?:crashed by|got|[Cc]aught|[Ff]atal|[Rr]eceived|terminated (?:by|with)|exited on|killed by) signal:? (?:[4678]|11)\b|Exception: SegFault|UNREACHABLE executed/;
// "BUG: kernel NULL pointer dereference", "Kernel panic - not syncing"
const KERNEL_CRASH =
  /\bBUG: (?:unable to handle|kernel NULL|soft lockup)|kernel BUG at |Kernel panic - |general protection fault|\] (?:retry |no-retry )?page fault \(/;
// "double free or corruption (out)", "free(): invalid pointer"
const HEAP_CORRUPTION =
  /double free |(?:free|malloc|realloc|munmap_chunk|malloc_consolidate)\(\): [a-z]|corrupted (?:size|double-linked)|stack smashing detected|buffer overflow detected|pointer being freed was not/;

/** A process killed by a signal, as the shell, a debugger or a handler reports it. */
export const signal: Format = {
  name: "signal",
  keywords:
    /ault|llegal|rror|xception|dumped|SIG|signal|EXC_|trap|iolation|0000005|illed|bort|UNREACH|BUG|anic|free|alloc|orrupt|detected/,
  read(lines, at, root) {
    if (HEAP_CORRUPTION.test(root.text)) return withStack(lines, at, root, "cause");
    return FATAL_SIGNAL.test(root.text) || BY_SIGNAL.test(root.text) || KERNEL_CRASH.test(root.text)
      ? withStack(lines, at, root, "crash")
      : null;
  },
};

// "NCCL WARN Cuda failure 1", "CUDA error 2 at a.cu:12: out of memory", "Memory access fault by GPU node-1"
const DEVICE_ERROR =
  /NCCL WARN |LLVM ERROR: |HW Exception by GPU|\b(?:CUDA|Cuda|cuda|HIP|ROCm|OpenCL|CANN|SYCL|MUSA|cuBLAS|rocBLAS|cuDNN|NPU function|MIOpen) (?:[Ee]rror|failure)\b|\bhipError[A-Z]\w{1,40}|HSA_STATUS_ERROR|Memory access fault by GPU|\bE[A-Z]\d{4}: /;

// "Exception raised from", "dist.broadcast(x)": what follows "Last error:" when NCCL had no error to repeat
const NO_LAST_ERROR = /^Exception raised|^Traceback |^File "|^[\w.]{1,80}\(.{0,200}\)$/;

/** An error of a GPU or NPU runtime, or of NCCL, whose warnings are its errors. */
export const device: Format = {
  name: "device",
  keywords: /rror|RROR|NCCL WARN|xception|ail|ault|\bE[A-Z]\d{4}/,
  read(lines, at, root) {
    // PyTorch repeats NCCL's last warning below this heading.
    const repeated = root.text.endsWith("Last error:") ? following(lines, at, 1)[0] : undefined;
    if (repeated?.zone === "output" && !NO_LAST_ERROR.test(repeated.text)) return { root: repeated, grade: "cause" };
    return DEVICE_ERROR.test(root.text) ? withStack(lines, at, root, "cause") : null;
  },
};

// "error while loading shared libraries: x", "dyld[1]: Library not loaded: x", "x.dll was not found"
const LOADER_ERROR =
  /error while loading shared libraries|symbol lookup error|Library not loaded: |Symbol not found: |version [`'][\w.]{1,40}' not found|\.dll (?:was not found|is missing)|CANNOT LINK EXECUTABLE|dlopen failed/;

/** The dynamic loaders of Linux, macOS, Windows and Android. */
export const loader: Format = {
  name: "loader",
  keywords: /rror|not|NOT|issing|ail/,
  read: (_lines, _at, root) => (LOADER_ERROR.test(root.text) ? { root, grade: "cause" } : null),
};

// "#0  grid::place (n=1) at grid.cc:12", "* frame #0: 0x1000 grid`place"
const TOP_FRAME = /^#0 |^(?:\* )?frame #0: 0x/;
// "raise", "abort", "__GI_raise", "??": frames that belong to the abort itself, or have no name
const ABORT_FUNCTION = /^(?:_{0,2}(?:GI_|pthread_kill|assert|libc_|cxa_)|raise$|abort$|\?\?|<signal|$)/;

/** A debugger's backtrace that was pasted without the line that names the signal. */
export const backtrace: Format = {
  name: "backtrace",
  read(lines, at, first) {
    const top = TOP_FRAME.test(first.text) ? nativeFrameOf(first.text) : null;
    if (!top) return null;
    let isNextThread = false;
    const { frames, claimed } = readStack(lines, at, 3, (text) => {
      isNextThread ||= TOP_FRAME.test(text);
      return isNextThread ? null : nativeFrameOf(text);
    });
    const root =
      [first, ...claimed].find(({ text }) => !ABORT_FUNCTION.test(nativeFrameOf(text)?.function ?? "")) ?? first;
    return claimed.length === 0 ? null : { root, first, grade: "fragment", frames: [...frames, top], claimed };
  },
};

/** A native error with the stack below it. Without a stack, the location in its own text is its frame. */
function withStack(lines: Stream, at: number, root: Line, grade: Grade): Parsed {
  const { frames, claimed } = readStack(lines, at, 5, nativeFrameOf);
  const place = frames.length === 0 ? PLACE.exec(root.text.slice(0, 600)) : null;
  return { root, grade, frames: place ? [frameAt(place[1], place[2], undefined)] : frames, claimed };
}
