import { runInThread } from "../workers/program-thread.js";

// Relative to dist/app.js.
const MANIFEST = new URL("../app.yml", import.meta.url);

await runInThread(import.meta.url, async () => (await import("./launch.js")).launch(MANIFEST));
