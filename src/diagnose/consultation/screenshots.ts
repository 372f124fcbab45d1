// Reads the screenshots of a post that has no usable log, as if their text had been attached as a file.
import type { LogFile, Report } from "../diagnosis.js";
import type { Examination } from "../examine.js";
import { pictureAddresses } from "../report/pictures.js";
import { showsCause } from "../report/posts.js";
import type { Transcript } from "./answer.js";
import { type AnswerLookup, keyOf } from "./consultation.js";

/** The `source` of a finding that was read from a picture. */
export const SCREENSHOT = "screenshot";

const MAX_PICTURES = 3;
/** The transcripts are stored in the bot's comment, whose length GitHub limits. */
const MAX_POSTS = 3;

/** The transcript of each post that has one, by the post's position in the thread. */
export function readScreenshots(examination: Examination, lookup: AnswerLookup): Map<number, Transcript> {
  const { posts, isFeatureRequest, reported, advisedFrom } = examination;
  const { write, screenshots, withholdOnly } = lookup.policy;
  const transcripts = new Map<number, Transcript>();
  if (!write || !screenshots || withholdOnly || isFeatureRequest) return transcripts;
  // Once the log has been pasted, the pictures before it add nothing.
  const from = reported.some(showsCause) ? advisedFrom : 0;
  const pictured = [...posts.entries()]
    .filter(([at, post]) => at >= from && !post.failures.some(showsCause))
    .map(([at, post]) => ({ at, pictures: pictureAddresses(post).slice(0, MAX_PICTURES) }))
    .filter(({ pictures }) => pictures.length > 0);
  for (const { at, pictures } of pictured.slice(0, MAX_POSTS)) {
    const answer = lookup.need({ kind: "transcript", key: keyOf("transcript", ...pictures), pictures });
    if (answer && "transcript" in answer && answer.transcript !== "") transcripts.set(at, answer);
  }
  return transcripts;
}

export function withTranscripts(report: Report, transcripts: ReadonlyMap<number, Transcript>): Report {
  const filesOf = ({ files = [] }: Pick<Report, "files">, at: number): readonly LogFile[] => {
    const text = transcripts.get(at)?.transcript;
    return text === undefined ? files : [...files, { name: SCREENSHOT, text }];
  };
  const replies = report.replies?.map((reply, index) => ({ ...reply, files: filesOf(reply, index + 1) }));
  return { ...report, files: filesOf(report, 0), replies };
}
