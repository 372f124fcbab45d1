import type { Post } from "./posts.js";
/** Whether the opening says that its picture shows an error. A chart or a frozen screen has no text to paste. */
export declare function picturesError(title: string, { lines, prose }: Post): boolean;
export declare function holdsPicture({ lines }: Post): boolean;
/** Whether the replies tell of further trouble, and show it only as a picture. */
export declare function picturesTrouble(replies: readonly Post[]): boolean;
