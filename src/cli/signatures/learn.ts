import { existsSync } from "node:fs";
import { join } from "node:path";
import { addToBacklog, createBacklog } from "../../authoring/learn/backlog.js";
import { learnFrom } from "../../authoring/learn/drafts.js";
import { describeDrafts, describeWrong, type Saved } from "../../authoring/learn/report.js";
import { openLibrary } from "../../authoring/library.js";
import type { IssueFilter } from "../../backlog/issue.js";
import { addToTally, createTally } from "../../backlog/tally.js";
import { MAX_OWN_SIGNATURES } from "../../catalog/files/load.js";
import { CommandError } from "../../terminal/errors.js";
import { standardOutput } from "../../terminal/output.js";
import { counted, EXIT, interruptibly, styleOf, type Terminal, tell } from "../../terminal/terminal.js";
import { readSignatureFiles } from "../input/settings-files.js";
import { scanSource } from "../scan/command.js";
import type { Scan } from "../scan/scan.js";
import { ownFolder, writeNewFile } from "./actions.js";

interface LearnOptions extends IssueFilter {
  readonly repo?: string;
  readonly input?: string;
  readonly config?: string;
  readonly dir?: string;
  readonly top?: number;
}

export async function learn(terminal: Terminal, options: LearnOptions): Promise<void> {
  if (options.repo === undefined && options.input === undefined)
    throw new CommandError("say what to learn from: --repo OWNER/NAME or --input FILE");
  const folder = options.dir ?? ownFolder();
  const files = await readSignatureFiles(folder);
  const library = openLibrary(files);
  const [backlog, tally] = [createBacklog(), createTally()];

  await interruptibly(terminal, async (signal) => {
    const scan: Scan = { terminal, signal, notes: [], model: undefined };
    for await (const batch of await scanSource(options.repo ?? "", options, scan)) {
      for (const issue of batch) {
        addToBacklog(backlog, issue);
        addToTally(tally, issue);
      }
    }
    for (const note of scan.notes) tell(terminal, note);
  });
  if (terminal.exitCode === EXIT.interrupted) return tell(terminal, "Interrupted. No draft was written.");

  const lessons = learnFrom(
    backlog,
    library,
    Math.min(options.top ?? Number.POSITIVE_INFINITY, MAX_OWN_SIGNATURES - files.length),
  );
  const saved: Saved[] = [];
  for (const draft of lessons.drafts) {
    const path = join(folder, `${draft.name}.yml`);
    const isNew = !existsSync(path);
    if (isNew) await writeNewFile(path, draft.text);
    saved.push({ ...draft, path, isNew });
  }
  const style = styleOf(terminal);
  const parts = [
    `Read ${counted(tally.issues, "issue")}.`,
    ...describeDrafts(saved, lessons, style),
    describeWrong(tally, library, style),
  ];
  await standardOutput(terminal).write(`${parts.join("\n\n")}\n`);
}
