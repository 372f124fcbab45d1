import type { Endpoint } from "../endpoint.js";
import { ModelError } from "../error.js";
import { type OptionalPart } from "./request.js";
export interface Complaint {
    readonly status: number;
    readonly headers: Headers;
    readonly text: string;
}
/** What the client knows of the request that was refused. */
export interface Attempt {
    readonly endpoint: Endpoint;
    readonly hasPictures: boolean;
    /** An earlier request succeeded, so the address and the model's name are right. */
    readonly hasWorked: boolean;
}
/** The error to throw, unless the remedy leads to an answer. */
export type Remedy = {
    readonly error: ModelError;
} & ({
    readonly action: "give-up" | "wait" | "shorten" | "simplify";
} | {
    readonly action: "drop";
    readonly part: OptionalPart;
});
export declare function remedyFor({ status, headers, text }: Complaint, { endpoint, hasPictures, hasWorked }: Attempt): Remedy;
/** How long the server asks us to stay away, in milliseconds. */
export declare function requestedWait(headers: Headers): number | null;
