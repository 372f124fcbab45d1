/** A link to a log that was not pasted. */
export type LogLink = {
    readonly kind: "attachment";
    readonly url: string;
    readonly name: string;
} | {
    readonly kind: "gist";
    readonly url: string;
    readonly name: string;
    readonly id: string;
};
/** The attached logs and gists that a text links to, each once. `server` is the origin of an Enterprise server. */
export declare function findLogLinks(text: string, server?: string): LogLink[];
export declare function linksToLogs(text: string, server?: string): boolean;
export declare function isLogArchive(name: string): boolean;
