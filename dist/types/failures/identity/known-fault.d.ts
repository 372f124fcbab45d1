/** The part of a finding that says which signature matched it. */
export interface Explained {
    readonly explanation: {
        readonly id: string;
        readonly specificity: string;
        readonly subject: string | null;
    } | null;
}
/**
 * Equal for the same known fault; null without a signature. A signature that covers many faults is narrowed by its
 * subject, such as the missing module's name, or else by the error line's fingerprint.
 */
export declare function knownFaultOf({ explanation, fingerprint, }: Explained & {
    readonly fingerprint: string;
}): string | null;
