export { CSV } from "./backlog.js";
