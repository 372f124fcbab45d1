import * as z from "zod";
/** True or false, which people also write as `yes` and `off`. */
export declare const flag: z.ZodPreprocess<z.ZodBoolean, unknown>;
export declare function numeric<Schema extends z.ZodType<number>>(schema: Schema): z.ZodPreprocess<Schema>;
/** A list of at most `most` items, which people write without brackets when it has only one. */
export declare function listOf<Item extends z.ZodType>(item: Item, most?: number): z.ZodType<z.output<Item>[], z.input<Item> | z.input<Item>[]>;
/** Takes a key with nothing after it as absent, as when its items are commented out, if it is one of `known`. */
export declare function skippingBlanks<Schema extends z.ZodType>(schema: Schema, known?: object): z.ZodPreprocess<Schema>;
/** A YAML mapping that allows only these keys. */
export declare function mapping<Shape extends z.ZodRawShape>(shape: Shape): z.ZodPreprocess<z.ZodObject<Shape, z.core.$strict>>;
export declare const REPO_NAME: RegExp;
