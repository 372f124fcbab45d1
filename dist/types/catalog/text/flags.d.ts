/** The value that a command gives to any of these flags, which are named without dashes. The last one counts. */
export declare function flagValue(command: string | undefined, ...names: string[]): string | undefined;
