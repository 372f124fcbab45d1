// How often each rule fires, and what would change without it.
import { isFault } from "../../src/catalog/parts.js";
import { VETOES } from "../../src/diagnose/blame/caps.js";
import { PRIORS } from "../../src/diagnose/blame/signs.js";
import { REPORT_CUES } from "../../src/diagnose/cues/cue.js";
import { safeLogLine } from "../../src/log/safe-line.js";
import { advises, isSetUp } from "./figures.js";
import { type Judged, judgeSample, type Sample } from "./rows.js";

// {{driver}}
const PLACEHOLDER = /\{\{[^{}]{1,90}\}\}/;

interface Firing {
  readonly rule: string;
  readonly without: Sample;
}

function withoutSign(sample: Sample, name: string): Sample {
  const { opening, reported } = sample.examination;
  const others = <Name extends string>(names: readonly Name[]): Name[] => names.filter((one) => one !== name);
  const examination = {
    ...sample.examination,
    opening: { ...opening, cues: others(opening.cues), signs: others(opening.signs) },
    reported: reported.map((failure) => ({ ...failure, traits: others(failure.traits) })),
  };
  return { ...sample, examination };
}

/** The leading signature's clauses that hold, by the reason as its file has it. */
function clausesOf(sample: Sample): Firing[] {
  const [lead, ...rest] = sample.examination.reported;
  const signature = sample.settings.catalog.signatures.find(({ id }) => id === lead?.explanation?.id);
  if (!lead?.explanation || !signature || !isFault(signature)) return [];
  const { explanation } = lead;
  return (
    [
      ["supportedBy", "support"],
      ["doubtedBy", "doubts"],
    ] as const
  ).flatMap(([field, held]) =>
    [...new Set(explanation[held])].map((text) => {
      const written = signature[field].find(({ reason }) =>
        reason.split(PLACEHOLDER).every((part) => text.includes(part)),
      );
      const changed = { ...explanation, [held]: explanation[held].filter((other) => other !== text) };
      const traits = lead.traits.filter((trait) => trait !== "supported" || changed.support.length > 0);
      const first = [{ ...lead, explanation: changed, traits }, ...rest];
      const without = { ...sample, examination: { ...sample.examination, first } };
      return { rule: `${signature.id} ${field}: ${written?.reason ?? text}`, without };
    }),
  );
}

function firingsOf(sample: Sample): Firing[] {
  const { opening, reported } = sample.examination;
  const names = reported[0] ? [...reported[0].traits, ...opening.signs, ...opening.cues] : [];
  return [...names.map((name) => ({ rule: name, without: withoutSign(sample, name) })), ...clausesOf(sample)];
}

/** From 0 for silence to 3 for a close suggestion. */
function stepOf(judged: Judged): number {
  return Number(advises(judged)) + Number(isSetUp(judged.result.verdict)) + Number(judged.result.suggestClose);
}

function everyRule(samples: readonly Sample[]): string[] {
  const clauses = (samples[0]?.settings.catalog.signatures ?? [])
    .filter(isFault)
    .flatMap((signature) =>
      (["supportedBy", "doubtedBy"] as const).flatMap((field) =>
        signature[field].map(({ reason }) => `${signature.id} ${field}: ${reason}`),
      ),
    );
  return [...VETOES, ...REPORT_CUES, ...Object.keys(PRIORS), ...clauses];
}

/** A flip is for the better when the rule makes the bot say more of a set-up fault, or less of anything else. */
export function ruleLines(samples: readonly Sample[]): string[] {
  const unused = { fires: 0, setUp: 0, better: 0, worse: 0 };
  const tallies = new Map(everyRule(samples).map((rule) => [rule, { ...unused }]));
  for (const sample of samples.filter(({ row }) => row.truth !== "unclear")) {
    const step = stepOf(judgeSample(sample));
    const isFaulty = isSetUp(sample.row.truth);
    for (const { rule, without } of firingsOf(sample)) {
      const tally = tallies.get(rule) ?? { ...unused };
      const change = step - stepOf(judgeSample(without));
      tally.fires++;
      tally.setUp += Number(isFaulty);
      if (change !== 0) tally[change > 0 === isFaulty ? "better" : "worse"]++;
      tallies.set(rule, tally);
    }
  }
  const row = (cells: readonly (string | number)[], rule: string): string =>
    `${cells.map((cell) => String(cell).padStart(7)).join("")}  ${safeLogLine(rule)}`;
  return [
    row(["fires", "set-up", "better", "worse"], "rule"),
    ...[...tallies].sort(([, a], [, b]) => b.fires - a.fires).map(([rule, tally]) => row(Object.values(tally), rule)),
  ];
}
