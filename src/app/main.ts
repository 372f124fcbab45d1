import { launch } from "./launch.js";

// Relative to dist/app.js.
await launch(new URL("../app.yml", import.meta.url));
