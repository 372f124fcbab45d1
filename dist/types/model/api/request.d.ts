import type { Prompt } from "../prompts.js";
/** The parts of a request that some servers refuse, each under the word that such a refusal names it by. */
export declare const OPTIONAL_PARTS: readonly ["response_format", "max_tokens", "max_completion_tokens", "system"];
export type OptionalPart = (typeof OPTIONAL_PARTS)[number];
export interface RequestForm {
    readonly refused: ReadonlySet<OptionalPart>;
    /** The share of the text and of the answer's room to ask for. It falls when the server's context overflows. */
    readonly share: number;
}
/** No temperature is sent, because some models refuse one and others loop without end at zero. */
export declare function requestBody(model: string, prompt: Prompt<unknown>, { refused, share }: RequestForm): object;
