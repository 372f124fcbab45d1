// The kinds of value that several config keys take.
import * as z from "zod";
import { UNDECODED } from "../input/error.js";
import { flag, listOf, mapping } from "../input/values.js";

export const MAX_ITEMS = 500;

export const text = z.string().trim().min(1, "must not be empty").max(200, "must be at most 200 characters");

// C++ or 推理, but not ***
const HAS_WORD = /[\p{L}\p{N}]/u;
export const words = text.regex(HAS_WORD, "must hold a word");

const name = text.refine((value) => !value.includes(","), "holds a comma; write a list as [one, two]");
export const names = listOf(name, MAX_ITEMS).default([]);

export const labelName = z
  .string()
  .trim()
  .min(1, "must not be empty")
  .max(50, "a label has at most 50 characters")
  .refine((value) => !value.includes("\ufffd"), UNDECODED);

/** A list of choices, for which `true` stands for the `usual` ones and `false` for none. */
export function choices<const Choice extends string>(
  all: readonly Choice[],
  usual: readonly NoInfer<Choice>[] = all,
): z.ZodType<readonly Choice[]> {
  return z
    .union([flag, listOf(z.enum(all), MAX_ITEMS)])
    .transform((written) => (written === true ? usual : written || []));
}

type CamelCase<Key> = Key extends `${infer First}-${infer Rest}` ? `${First}${Capitalize<CamelCase<Rest>>}` : Key;
type Section<Shape extends z.ZodRawShape> = { readonly [Key in keyof Shape as CamelCase<Key>]: z.output<Shape[Key]> };

// The "-c" of suggest-close
const DASH_AND_LETTER = /-([a-z])/g;

/** A mapping whose keys all have defaults. YAML's `suggest-close` is `suggestClose` in the code. */
export function section<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<Section<Shape>> {
  const camelCase = (key: string): string => key.replace(DASH_AND_LETTER, (_, letter: string) => letter.toUpperCase());
  const schema: z.ZodType<object> = mapping(shape);
  return schema
    .transform((written) => Object.fromEntries(Object.entries(written).map(([key, value]) => [camelCase(key), value])))
    .prefault({}) as z.ZodType as z.ZodType<Section<Shape>>;
}
