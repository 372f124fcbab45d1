export { choosePages, chooseTemplates, isAt, namedPages } from "./project-docs.js";
