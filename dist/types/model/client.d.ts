import type { Opinion } from "../diagnose/consultation/opinion.js";
import type { Endpoint } from "./endpoint.js";
export interface ModelClient {
    readonly name: string;
    /** The tokens so far, as the server counts them. */
    readonly tokens: {
        readonly prompt: number;
        readonly completion: number;
    };
}
export interface Model extends ModelClient {
    /** Gives the model's opinion of what `digest` returned. Rejects with a ModelError. */
    ask(digest: string, signal?: AbortSignal): Promise<Opinion>;
}
/** Nothing is sent until the model is asked. `fetcher` is the `fetch` to use. */
export declare function createModel(endpoint: Endpoint, fetcher?: typeof fetch): Model;
