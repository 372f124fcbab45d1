import type { Post } from "./posts.js";
/** Whether the opening says that its picture shows an error. A chart or a frozen screen has no text to paste. */
export declare function picturesError(title: string, { lines, prose }: Post): boolean;
export declare function holdsPicture(text: string): boolean;
/** The addresses of a post's pictures, each once. They come from its raw text, as masking hides their random parts. */
export declare function pictureAddresses({ texts: [body], lines }: Post): string[];
/** Whether the replies tell of further trouble, and show it only as a picture. */
export declare function picturesTrouble(replies: readonly Post[]): boolean;
