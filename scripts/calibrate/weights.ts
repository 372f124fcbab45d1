import { featuresOf } from "../../src/diagnose/blame/context.js";
import type { Weights } from "../../src/diagnose/blame/linear-model.js";
import { PRIORS } from "../../src/diagnose/blame/signs.js";
import { isSetUp } from "../accuracy/figures.js";
import { type Judged, judgeSample, type Sample, toSample } from "../accuracy/rows.js";
import { type Grade, readGrades, recordsOf } from "../catalog/grades.js";
import { fit, type Observation } from "./fit.js";

const FOLDS = 10;

const repoOf = ({ row }: Sample): string => row.repo ?? "";

function observe(sample: Sample, outcome: boolean): Observation {
  const { reported, opening } = sample.examination;
  return { features: featuresOf(reported[0], opening, opening.cues), repo: repoOf(sample), outcome };
}

/** Fits on the samples that `isUsed` accepts. */
export function fitWeights(samples: readonly Sample[], isUsed: (sample: Sample) => boolean = () => true): Weights {
  const settled = samples.filter(
    (one) => isUsed(one) && one.row.truth !== "unclear" && one.examination.reported.length > 0,
  );
  // A file may leave `traced` out where it is false, so only the rows before its first use are taken as unlabelled.
  const from = samples.findIndex(({ row }) => typeof row.traced === "boolean");
  const flagged = from < 0 ? [] : samples.slice(from).filter(isUsed);
  if (settled.length === 0 || flagged.length === 0) {
    throw new Error(
      "calibration needs failures with a settled `truth`, and rows with `traced`, in several repositories",
    );
  }
  return {
    setUp: fit(
      settled.map((sample) => observe(sample, isSetUp(sample.row.truth))),
      PRIORS,
    ),
    traced: fit(flagged.map((sample) => observe(sample, sample.row.traced === true))),
  };
}

/** Whole repositories in folds of about one size, the largest placed first. */
function foldsOf(samples: readonly Sample[]): Set<string>[] {
  const sizes = new Map<string, number>();
  for (const sample of samples) sizes.set(repoOf(sample), (sizes.get(repoOf(sample)) ?? 0) + 1);
  const folds = Array.from({ length: Math.min(FOLDS, sizes.size) }, () => ({ repos: new Set<string>(), size: 0 }));
  for (const [repo, size] of [...sizes].sort((a, b) => b[1] - a[1])) {
    const smallest = folds.reduce((a, b) => (b.size < a.size ? b : a));
    smallest.repos.add(repo);
    smallest.size += size;
  }
  return folds.map(({ repos }) => repos);
}

/** The sample, matched against signatures whose records hold no grade from its own repository. */
function withoutOwnGrades({ row, settings }: Sample, grades: readonly Grade[]): Sample {
  const others = grades.filter(({ id }) => !id.startsWith(`${row.repo}#`));
  const records = recordsOf(settings.catalog.signatures, others);
  return toSample(row, { ...settings, catalog: { ...settings.catalog, records } });
}

/** Each sample, judged by weights and records that saw nothing of its repository. */
export function judgeLeftOut(samples: readonly Sample[]): Judged[] {
  const grades = readGrades();
  return foldsOf(samples).flatMap((repos) => {
    const isLeftOut = (sample: Sample): boolean => repos.has(repoOf(sample));
    const weights = fitWeights(samples, (sample) => !isLeftOut(sample));
    return samples.filter(isLeftOut).map((sample) => judgeSample(withoutOwnGrades(sample, grades), weights));
  });
}
