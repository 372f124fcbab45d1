import type { Line } from "../../log/line.js";
/** Of what is logged as healthy, only a trace, an error or a crash glued to it is worth reading. */
export const GRAVE = /rror|ERROR|xception|Traceback|, line |ation fault|core dumped|NCCL WARN| signal/;

export function isHealthy({ level }: Line): boolean {
  return level === "info" || level === "debug";
}
