import { Command, CommanderError, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { InputError } from "../input/error.js";
import { CommandError, messageOf } from "../terminal/errors.js";
import { ReaderLeft } from "../terminal/output.js";
import { EXIT, type Terminal, tell } from "../terminal/terminal.js";
import { collectList, parseLimit, parseRepo, parseSince } from "./arguments.js";
import { signaturesCommand } from "./signatures/command.js";

/** Runs one command line and sets the terminal's exit code. It never throws. */
export async function runProgram(args: readonly string[], terminal: Terminal): Promise<void> {
  // A failed write is handled where it was made. Without a listener it would also end the process with a stack trace.
  for (const stream of [terminal.stdout, terminal.stderr]) stream.on("error", () => {});
  try {
    await createProgram(terminal).parseAsync(args, { from: "user" });
  } catch (error) {
    terminal.exitCode = reportFailure(error, terminal);
  }
}

// Each command imports its code when it runs, so that none pays for the others' start-up.
function createProgram(terminal: Terminal): Command {
  const program = new Command("traceback-triage")
    .description("Finds the root cause in a log or a GitHub issue, and explains known faults.")
    .version(manifest.version);
  const config = "a config file; the signatures in the traceback-triage folder beside it are read too";
  const modelUrl =
    "ask a model at this OpenAI-compatible API, which mostly ends in /v1; the key is read from TRIAGE_MODEL_KEY";
  const model = "the model to ask there";

  program
    .command("diagnose")
    .description("diagnose one log or issue")
    .argument("[source]", "a log, a screenshot, - for standard input, or an issue's URL")
    .option(
      "--repo <owner/name>",
      "the repository that the report is about (default: the one that you are in)",
      parseRepo,
    )
    .option("--config <file>", `${config} (default: that of the repository you are in)`)
    .option("--model-url <url>", modelUrl)
    .option("--model <name>", model)
    .addOption(new Option("--format <format>").choices(["text", "markdown", "json"]).default("text"))
    .option("--explain", "show the reasons for the verdict, why each signature won or lost, and the facts")
    .action(async (source, options) => (await import("./diagnose/command.js")).runDiagnose(source, options, terminal));

  program
    .command("scan")
    .description("show what the bot would say about many issues")
    .option("--repo <owner/name>", "read this repository's issues; with --input, the rows' default", parseRepo)
    .option("--input <file>", "read issues from JSONL or a JSON array; - for standard input")
    .option("--config <file>", `${config} (default: with --input, that of the repository you are in)`)
    .option("--model-url <url>", modelUrl)
    .option("--model <name>", model)
    .option("--model-cache <file>", "keep the model's answers in this file, so that a second run asks nothing")
    .option("--grade", "have the model grade each comment on a closed issue against how its thread ended")
    .option("--grade-model <name>", "grade with this model instead; without --model, the bot then advises unaided")
    .option(
      "--grade-model-url <url>",
      "the API of --grade-model; the key is read from TRIAGE_GRADE_MODEL_KEY (default: --model-url)",
    )
    .addOption(
      new Option("--format <format>", "(default: by the extension of --output, else text)").choices([
        "text",
        "jsonl",
        "csv",
        "html",
      ]),
    )
    .option("--output <file>", "write here instead of standard output")
    .addOption(new Option("--state <state>", "(default: all)").choices(["open", "closed", "all"]))
    .option("--since <date>", "only issues opened since then: 2026-03-01, or 90d", parseSince)
    .option("--label <name>", "only issues with this label; repeat it to require several", collectList)
    .option("--limit <count>", "stop after this many issues", parseLimit)
    .addOption(
      new Option("--apply", "label the open issues on GitHub, after a preview").conflicts([
        "input",
        "format",
        "output",
        "grade",
        "gradeModel",
        "gradeModelUrl",
      ]),
    )
    .option("--comments", "with --apply, also post comments")
    .option("--yes", "with --apply, do not ask before writing")
    .action(async (options) => (await import("./scan/command.js")).runScan(options, terminal));

  program
    .command("init")
    .description("write the workflow and a config file; never overwrites")
    .argument("[folder]", "the repository's root (default: the one that you are in)")
    .option("--model", "set them up for a language model that writes the cause and the fix")
    .action(async (folder, options) => (await import("./init/command.js")).runInit(folder, options, terminal));

  program
    .command("model")
    .description("check a language model before you use it")
    .command("check")
    .description("ask a model about sample reports, and recommend how to use it; exits 1 if it should not be used")
    .option("--model-url <url>", `${modelUrl} (default: TRIAGE_MODEL_URL)`)
    .option("--model <name>", `${model} (default: TRIAGE_MODEL)`)
    .action(async (options) => (await import("./model-check/command.js")).runModelCheck(options, terminal));

  connect(program.addCommand(signaturesCommand(terminal)), terminal);
  return program;
}

function connect(command: Command, terminal: Terminal): void {
  command.exitOverride().configureOutput({
    writeOut: (text) => terminal.stdout.write(text),
    writeErr: (text) => tell(terminal, text.trimEnd()),
  });
  command.showHelpAfterError("Add --help to see the options.");
  for (const child of command.commands) connect(child, terminal);
}

function reportFailure(error: unknown, terminal: Terminal): number {
  if (error instanceof ReaderLeft) return 0;
  // Commander has said what it had to.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT.badInput;
  if (error instanceof CommandError || error instanceof InputError) {
    tell(terminal, `error: ${error.message}`);
    return error instanceof CommandError ? error.exitCode : EXIT.badInput;
  }
  const detail = error instanceof Error && error.stack ? error.stack : messageOf(error);
  tell(terminal, `traceback-triage met a fault of its own. Please report it.\n${detail}`);
  return EXIT.failed;
}
