import { destination, type Logger, pino } from "pino";
import { prettyFactory } from "pino-pretty";
import type { Options } from "./options.js";

/**
 * The App's log, in Probot's format. Each line is written before the call returns, because Probot's own logger writes
 * in the background and loses its last lines when the process exits.
 */
export function createLog({ level, format, messageKey, levelAsName }: Options["log"]): Logger {
  const stdout = destination({ sync: true });
  const prettify = prettyFactory({ messageKey, ignore: "time,pid,hostname" });
  const write = (line: string): boolean => stdout.write(format === "pretty" ? prettify(line) : line);
  const formatters = levelAsName ? { level: (name: string) => ({ level: name }) } : {};
  return pino({ level, messageKey, formatters }, { write });
}
