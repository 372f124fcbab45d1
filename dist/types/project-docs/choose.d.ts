/** A file of the repository's tree. */
export interface ListedFile {
    /** From the repository's root, with forward slashes. */
    readonly path: string;
    /** In bytes, where the listing says. */
    readonly size?: number | undefined;
}
export declare const MAX_PAGES = 12;
export declare const MAX_PAGE_SIZE = 200000;
export declare function isSafePath(path: string): boolean;
export declare function isHelpName(path: string): boolean;
export declare function isForeignPath(path: string): boolean;
/** The files and folders that the config's `docs` key names, from the root. Undefined if pages are found by name. */
export declare function namedPages(docs: boolean | readonly string[]): readonly string[] | undefined;
/** Whether `path` is that file, or is in that folder. */
export declare function isAt(path: string, place: string): boolean;
/** Whether `choosePages` or `chooseTemplates` could choose this path, if the file is small enough. */
export declare function isPageOrTemplate(path: string, named: readonly string[] | undefined): boolean;
/** The pages to read, the most useful first. `named`, from `namedPages`, replaces the search by name. */
export declare function choosePages(files: readonly ListedFile[], named?: readonly string[]): string[];
/** The issue templates and forms, for `readTemplates` and `proposeRequired`. */
export declare function chooseTemplates(files: readonly ListedFile[]): string[];
