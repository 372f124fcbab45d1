export { createPage } from "./backlog.js";
