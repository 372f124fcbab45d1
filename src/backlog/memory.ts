// With memory to spare, V8 lets garbage pile up: Node 24's young heap alone grows to 128 MiB, and the old heap to four
// times what is live. A scan gains no speed from either, and they would double its memory.
import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";

const YOUNG_HEAP_BYTES = 32 * 1024 * 1024;
const LARGE_SCAN = 2000;

/** Returns a function to call after each batch of issues. Node takes limits only at start-up, so it stops growth. */
export function restrainHeap(): (batchSize: number) => void {
  let issues = 0;
  let youngIsFixed = false;
  return (batchSize) => {
    if (issues < LARGE_SCAN && issues + batchSize >= LARGE_SCAN) setFlagsFromString("--heap-growing-percent=30");
    issues += batchSize;
    if (youngIsFixed) return;
    const young = getHeapSpaceStatistics().find((space) => space.space_name === "new_space");
    youngIsFixed = (young?.space_size ?? 0) >= YOUNG_HEAP_BYTES;
    if (youngIsFixed) setFlagsFromString("--semi-space-growth-factor=1");
  };
}
