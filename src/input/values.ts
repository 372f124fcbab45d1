// The parts that schemas of YAML files are made of. `readYaml` gives every scalar as text, so that `3.10` stays as it
// was typed, and these turn it into what the key wants.
import * as z from "zod";

const ON = ["true", "yes", "y", "on"];
const OFF = ["false", "no", "n", "off"];

/** True or false, which people also write as `yes` and `off`. */
export const flag = z.preprocess((value) => {
  const word = typeof value === "string" ? value.toLowerCase() : "";
  return ON.includes(word) ? true : OFF.includes(word) ? false : value;
}, z.boolean());

export function numeric<Schema extends z.ZodType<number>>(schema: Schema): z.ZodPreprocess<Schema> {
  const isNumber = (value: unknown): boolean =>
    typeof value === "string" && value.trim() !== "" && !Number.isNaN(+value);
  return z.preprocess((value) => (isNumber(value) ? Number(value) : value), schema);
}

/** A list of at most `most` items, which people write without brackets when it has only one. */
export function listOf<Item extends z.ZodType>(
  item: Item,
  most = 100,
): z.ZodType<z.output<Item>[], z.input<Item> | z.input<Item>[]> {
  // Without `nonoptional`, the JSON Schema would take a list of mappings for one that may be left out.
  return z.union([z.array(item).max(most), item.transform((one) => [one])]).nonoptional();
}

/** Takes a key with nothing after it as absent, as when its items are commented out, if it is one of `known`. */
export function skippingBlanks<Schema extends z.ZodType>(schema: Schema, known?: object): z.ZodPreprocess<Schema> {
  const isKept = ([key, item]: [string, unknown]): boolean => item !== null || (!!known && !Object.hasOwn(known, key));
  return z.preprocess((value) => {
    const isMapping = typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
    return isMapping ? Object.fromEntries(Object.entries(value).filter(isKept)) : value;
  }, schema);
}

/** A YAML mapping that allows only these keys. */
export function mapping<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodPreprocess<z.ZodObject<Shape, z.core.$strict>> {
  return skippingBlanks(z.strictObject(shape), shape);
}

// kvcache-ai/Mooncake
export const REPO_NAME = /^[\w-]{1,100}\/(?!\.{1,2}$)[\w.-]{1,100}$/;
