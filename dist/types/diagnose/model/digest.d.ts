import type { Examination } from "../examine.js";
/** Null where no opinion is wanted: nothing failed, or the issue asks for something new. */
export declare function digestReport({ report, project, request, posts, first, advisedFrom }: Examination): string | null;
