// On a machine with much memory, V8 lets garbage pile up: a program that holds 40 MB grows to 400 MB. Node has no call
// that bounds the main thread's heap, but it takes limits for a worker's. So a program that runs for long starts its own
// file again in a worker thread, and the main thread only waits for it.
import { once } from "node:events";
import { type MessagePort, parentPort, Worker } from "node:worker_threads";

/** V8 lets an old heap grow to four times what is live if its limit is 2 GiB or more, and below that to twice. */
const PROGRAM_HEAP = { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 2000 };
const STOP_SIGNALS: readonly (string | symbol)[] = ["SIGINT", "SIGTERM"];

/**
 * Runs `main` in a thread with a bounded heap, and takes over that thread's exit code. `entry` is the URL of the file
 * that makes this call. It should import little, as both threads load it.
 */
export async function runInThread(entry: string, main: () => Promise<void>): Promise<void> {
  if (parentPort) {
    receiveSignals(parentPort);
    return main();
  }
  const thread = new Worker(new URL(entry), { argv: process.argv.slice(2), resourceLimits: PROGRAM_HEAP });
  forwardSignals(thread);
  [process.exitCode] = await once(thread, "exit");
}

/** Only the main thread gets signals. This asks it for each one that the program listens for. */
function receiveSignals(port: MessagePort): void {
  process.on("newListener", (event) => {
    if (STOP_SIGNALS.includes(event)) port.postMessage(event);
  });
  port.on("message", (signal: NodeJS.Signals) => process.emit(signal, signal)).unref();
}

/** Forwards one signal. A second finds no listener and ends the process at once, however busy the thread is. */
function forwardSignals(thread: Worker): void {
  const forward = (signal: NodeJS.Signals): void => {
    for (const one of STOP_SIGNALS) process.off(one, forward);
    thread.postMessage(signal);
  };
  thread.on("message", (signal: NodeJS.Signals) => process.off(signal, forward).on(signal, forward));
}
