/** Decodes a file as people save it: UTF-8 or UTF-16, with or without a byte-order mark. Bad bytes become U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(sniffEncoding(bytes)).decode(bytes);
}

export function sniffEncoding(bytes: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // UTF-16 with no byte-order mark shows as a zero in every other byte, if the text is mostly ASCII.
  const pairs = Math.min(bytes.length >> 1, 256);
  let even = 0;
  let odd = 0;
  for (let pair = 0; pair < pairs; pair++) {
    if (bytes[2 * pair] === 0) even++;
    if (bytes[2 * pair + 1] === 0) odd++;
  }
  if (odd > pairs / 2 && even < pairs / 8) return "utf-16le";
  if (even > pairs / 2 && odd < pairs / 8) return "utf-16be";
  return "utf-8";
}
