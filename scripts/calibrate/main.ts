// Refits src/diagnose/blame/weights.json from labelled issues. docs/accuracy.md describes the file and the method.

import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { figureLines, isSetUp, share } from "../accuracy/figures.js";
import { publish } from "../accuracy/publish.js";
import { type Judged, judgeSample, readSamples } from "../accuracy/rows.js";
import { run } from "../accuracy/run.js";
import { fitWeights, judgeLeftOut } from "./weights.js";

const USAGE = "usage: npm run calibrate -- FILE [--output FILE] [--grades FILE] [--misses FIGURE] [--publish]";
const BANDS = [0, 0.2, 0.4, 0.6, 0.8];

/** Whether the estimate means what it says. */
function reliabilityLines(judged: readonly Judged[]): string[] {
  return BANDS.map((from, at) => {
    const to = BANDS[at + 1];
    const within = judged.filter(
      ({ row, result: { estimate } }) =>
        row.truth !== "unclear" && estimate !== null && estimate >= from && estimate < (to ?? 2),
    );
    return `${`${from} to ${to ?? 1}`.padEnd(18)}${share(within.filter(({ row }) => isSetUp(row.truth)).length, within.length)}`;
  });
}

await run(async () => {
  const options = {
    output: { type: "string", default: "src/diagnose/blame/weights.json" },
    grades: { type: "string" },
    misses: { type: "string" },
    publish: { type: "boolean" },
  } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const [file] = positionals;
  if (!file || positionals.length > 1) throw new Error(USAGE);
  const samples = await readSamples(file, values);
  const weights = fitWeights(samples);
  const leftOut = judgeLeftOut(samples);
  writeFileSync(values.output, `${JSON.stringify({ version: 1, issues: samples.length, ...weights }, null, 2)}\n`);
  if (values.publish) publish("studied", leftOut);
  return [
    `Wrote ${values.output} from ${samples.length} issues.\n`,
    `${"".padEnd(18)}${"fitted".padEnd(20)}repository left out`,
    ...figureLines([samples.map((sample) => judgeSample(sample, weights)), leftOut], values.misses),
    "\nestimate          set-up faults, with the repository left out",
    ...reliabilityLines(leftOut),
  ];
});
