export { context, getOctokit } from "../packages/@actions_github.js";
