import * as z from "zod";
export declare const MAX_ITEMS = 500;
export declare const text: z.ZodString;
export declare const words: z.ZodString;
export declare const names: z.ZodDefault<z.ZodType<string[], string | string[], z.core.$ZodTypeInternals<string[], string | string[]>>>;
export declare const labelName: z.ZodString;
/** A list of choices, for which `true` stands for the `usual` ones and `false` for none. */
export declare function choices<const Choice extends string>(all: readonly Choice[], usual?: readonly NoInfer<Choice>[]): z.ZodType<readonly Choice[]>;
type CamelCase<Key> = Key extends `${infer First}-${infer Rest}` ? `${First}${Capitalize<CamelCase<Rest>>}` : Key;
type Section<Shape extends z.ZodRawShape> = {
    readonly [Key in keyof Shape as CamelCase<Key>]: z.output<Shape[Key]>;
};
/** A mapping whose keys all have defaults. YAML's `suggest-close` is `suggestClose` in the code. */
export declare function section<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<Section<Shape>>;
export {};
