/** What a failure means for the next request. */
export type ModelFault = 
/** Every request will fail until somebody mends the address, the name or the key. */
"setting"
/** The account has no credit left, which waiting does not mend. */
 | "account"
/** The request failed for a reason that may pass, such as a busy server, so it is worth repeating later. */
 | "outage"
/** The server works, but gave no usable answer about this one report. */
 | "answer";
/** Its message is a clause. It never quotes the server, which may repeat the key or the report. */
export declare class ModelError extends Error {
    readonly fault: ModelFault;
    constructor(message: string, fault: ModelFault);
}
