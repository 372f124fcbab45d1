// Zod schemas that the type checker holds equal to an existing type.
import * as z from "zod";

/** A schema for each field of `Type`, which allows nothing that the field cannot hold. */
type ShapeOf<Type> = { readonly [Key in keyof Required<Type>]: z.ZodType<Type[Key]> };

/** Makes a type error of a field that `Type` lacks, and of a schema that refuses something that its field can hold. */
type Exactly<Type, Shape> = {
  readonly [Key in keyof Shape]: Key extends keyof Type
    ? Type[Key] extends z.output<Shape[Key]>
      ? unknown
      : "this schema refuses a value that the type allows"
    : "the type has no such field";
};

/** `objectOf<Frame>()({ file: z.string(), ... })`. There are two calls so that the shape's type is still inferred. */
export function objectOf<Type>() {
  return <Shape extends ShapeOf<Type>>(shape: Shape & Exactly<Type, Shape>) =>
    z.object(shape as z.ZodRawShape) as unknown as z.ZodType<Type>;
}

/** `z.array`, typed as a read-only array. Zod's own `.readonly()` would put `readOnly` in the JSON Schema. */
export function listOf<Item>(item: z.ZodType<Item>): z.ZodType<readonly Item[]> {
  return z.array(item);
}
