/** Masks each value of a command line that is not plainly harmless. Programs, flags and variables keep their names. */
export declare function maskCommand(command: string): string;
