export { runTasks } from "./workers.js";
