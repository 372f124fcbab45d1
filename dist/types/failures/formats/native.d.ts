import { type Format } from "../format.js";
/** An uncaught C++ exception. */
export declare const terminate: Format;
/** A failed assertion, an abort macro or a sanitizer's report. */
export declare const assertion: Format;
/** A process killed by a signal, as the shell, a debugger or a handler reports it. */
export declare const signal: Format;
/** An error of a GPU or NPU runtime, or of NCCL, whose warnings are its errors. */
export declare const device: Format;
/** The dynamic loaders of Linux, macOS, Windows and Android. */
export declare const loader: Format;
/** A debugger's backtrace that was pasted without the line that names the signal. */
export declare const backtrace: Format;
