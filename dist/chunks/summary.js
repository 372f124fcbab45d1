export { createSummary } from "./backlog.js";
