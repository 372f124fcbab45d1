export { JSONL } from "./backlog.js";
