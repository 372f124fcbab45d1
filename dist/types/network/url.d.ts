/** Ends the message about a malformed URL. That message must not quote the URL, which may hold a password. */
export declare const ESCAPING_ADVICE = "in a password, write % as %25, # as %23, / as %2F and ? as %3F";
/** Whether it is a URL with one of these protocols, and a name and password that can be decoded. */
export declare function isServerUrl(text: string, ...protocols: readonly string[]): boolean;
