// The pictures that can be sent to a model.

/** GitHub takes no larger picture, and most servers take none either. */
export const MAX_PICTURE_BYTES = 10 * 2 ** 20;

/** How each format's first bytes read as Latin-1. GitHub's addresses have no extension to go by. */
const FORMATS: readonly (readonly [type: string, start: RegExp])[] = [
  ["image/png", /^\x89PNG\r\n/],
  ["image/jpeg", /^\xff\xd8\xff/],
  ["image/gif", /^GIF8[79]a/],
  ["image/webp", /^RIFF.{4}WEBP/s],
];

/** The picture as a data URL, or null for bytes of any other kind. */
export function asDataUrl(bytes: Uint8Array): string | null {
  const data = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const [type] = FORMATS.find(([, start]) => start.test(data.toString("latin1", 0, 12))) ?? [];
  return type === undefined ? null : `data:${type};base64,${data.toString("base64")}`;
}
