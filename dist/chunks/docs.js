export { openDocs } from "./project-docs.js";
