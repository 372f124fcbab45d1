/** Where a section is. Of a page's text, only this may reach a comment. */
export interface DocLink {
    readonly path: string;
    /** GitHub's, without the `#`. Empty for the text above a page's first heading. */
    readonly anchor: string;
    /** Words and ordinary punctuation, with no markup, mention or issue reference. */
    readonly title: string;
}
export interface AddressedLink extends DocLink {
    /** Null where the repository is not known. */
    readonly url: string | null;
}
/** An issue's own address comes first, as it also names an Enterprise server. */
export declare function repositoryUrlOf(repo: string | null, issueUrl?: string | null, server?: string): string | null;
/** The section's address below a repository's `blob/BRANCH/`, safe to put in a Markdown link. */
export declare function relativeAddress({ path, anchor }: DocLink): string;
/** GitHub takes `HEAD` for the default branch, whatever its name. */
export declare function withUrl(link: DocLink, repositoryUrl: string | null): AddressedLink;
/** Where the repository is not known, the section's path stands in for its address. */
export declare function addressOf(link: AddressedLink): string;
