import { Command, InvalidArgumentError, Option } from "commander";
import type { Terminal } from "../../terminal/terminal.js";
import { collectList, parseLimit, parseRepo, parseSince } from "../arguments.js";

const DIR_FLAG = "--dir <DIR>";
const DIR_HELP = "the repository's own signatures (default: .github/traceback-triage)";

/** Imported only when a command runs, because it loads every built-in's YAML, which would slow all other commands. */
function actions(): Promise<typeof import("./actions.js")> {
  return import("./actions.js");
}

function lineNumber(value: string): number {
  const number = Number(value);
  if (!Number.isInteger(number) || number < 1) throw new InvalidArgumentError("It must be a line number.");
  return number;
}

export function signaturesCommand(terminal: Terminal = process): Command {
  const command = new Command("signatures").description("list, show, test, draft and learn signatures");
  command
    .command("list")
    .description("list the enabled signatures")
    .argument("[FILTER]", "a kind, or part of an id or title")
    .option(DIR_FLAG, DIR_HELP)
    .addOption(new Option("--format <FORMAT>", "how to print them").choices(["text", "json"]).default("text"))
    .action(async (filter, options) => (await actions()).list(terminal, filter, options));
  command
    .command("show")
    .description("print a signature's file, which can be saved and edited to override it")
    .argument("<ID>")
    .option(DIR_FLAG, DIR_HELP)
    .action(async (id, options) => (await actions()).show(terminal, id, options));
  command
    .command("test")
    .description("run examples and near-misses, and look for clashes; exits 1 if any fails")
    .argument("[DIR]", "a folder or one file (default: .github/traceback-triage, else the built-in signatures)")
    .option("--builtin", "test the built-in signatures")
    .action(async (path, options) => (await actions()).test(terminal, path, options));
  command
    .command("new")
    .description("draft a signature from the root cause of a log")
    .requiredOption("--from <LOG>", "a log or an issue's text; - for standard input")
    .option("--line <NUMBER>", "draft from this line in place of the root cause", lineNumber)
    .option("--id <ID>", "its id, such as myproject/stale-cache")
    .option("-o, --output <FILE>", "write a new file in place of printing it")
    .action(async (options) => (await actions()).create(terminal, options));
  command
    .command("learn")
    .description("draft signatures for a backlog's recurring failures, and list the built-ins that were wrong in it")
    .option("--repo <OWNER/NAME>", "read this repository's issues; with --input, the rows' default", parseRepo)
    .option("--input <FILE>", "read issues as scan does; - for standard input")
    .option("--config <FILE>", "a config file, as for scan")
    .option("--since <DATE>", "only issues opened since then: 2026-03-01, or 90d", parseSince)
    .option("--label <NAME>", "only issues with this label; repeat it to require several", collectList)
    .option("--limit <COUNT>", "stop after this many issues", parseLimit)
    .option("--top <COUNT>", "write only the first drafts", parseLimit)
    .option(DIR_FLAG, "where to write; no file is overwritten (default: .github/traceback-triage)")
    .action(async (options) => (await import("./learn.js")).learn(terminal, options));
  return command;
}
