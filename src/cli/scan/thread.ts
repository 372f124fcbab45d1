// The second thread of a large scan.
import { parentPort, workerData } from "node:worker_threads";
import { createSettings } from "../../config/settings.js";
import { settingsByRepo } from "../settings.js";
import { diagnoseAll, type Task } from "./two-threads.js";

const settingsFor = settingsByRepo(createSettings({ repo: null, ...workerData }));
parentPort?.on("message", (tasks: Task[]) => parentPort?.postMessage(diagnoseAll(tasks, settingsFor)));
