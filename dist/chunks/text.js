export { createTextReport } from "./backlog.js";
