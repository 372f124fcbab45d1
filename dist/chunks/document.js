export { createPage } from "./backlog-page.js";
