// Maintainers' answers to the earlier issues that are closest to a report, as sources for a model.
import * as z from "zod";
import { hasMarker } from "../../comment/marker.js";
import type { Source } from "../../diagnose/consultation/accept.js";
import type { Diagnosis } from "../../diagnose/diagnosis.js";
import { answerSource, closestFirst, MAX_ANSWERS, maintainerAnswerIn, topicOf } from "../../related/answers.js";
import type { Remark } from "../../related/resolution.js";
import { inRepo } from "../api/request.js";
import { roleIn } from "./accounts.js";
import { ISSUE } from "./issue.js";
import type { FoundIssue, IssueSearch } from "./others.js";

/** Each thread costs a request, and many hold no answer. */
const MAX_THREADS = 5;

const commentSchema = z.object({
  body: z.string(),
  user: z.object({ login: z.string(), type: z.string().optional() }),
  author_association: z.string(),
  html_url: z.string().nullish(),
  created_at: z.string(),
});

interface Subject {
  readonly title: string;
  readonly diagnosis: Diagnosis;
  readonly repositoryUrl: string | null;
  /** For a replay: answers after this ISO 8601 time do not count. */
  readonly asOf?: string;
}

/** The candidates are those of the search that links use. A request that fails costs only its sources. */
export async function readAnswers(search: IssueSearch, subject: Subject): Promise<Source[]> {
  const { title, diagnosis, repositoryUrl, asOf } = subject;
  const { issues } = await search.find(diagnosis.findings.filter(({ distinctive }, at) => at === 0 || distinctive));
  const earlier = issues
    .filter(({ number, commentCount }) => number < search.issue.number && commentCount !== 0)
    .map((issue) => ({ ...issue, topic: topicOf(issue.title, issue.diagnosis) }));
  const sources: Source[] = [];
  for (const issue of closestFirst(topicOf(title, diagnosis), earlier).slice(0, MAX_THREADS)) {
    if (sources.length === MAX_ANSWERS) break;
    const thread = await readThreadOf(search, issue);
    if (thread === null) break;
    const answer = maintainerAnswerIn(
      thread.filter(({ createdAt }) => !asOf || Date.parse(createdAt ?? "") < Date.parse(asOf)),
    );
    if (answer) sources.push(answerSource(issue, answer, repositoryUrl));
  }
  return sources;
}

/** The first hundred comments, without those of bots. Null if they cannot be read. */
async function readThreadOf(search: IssueSearch, issue: FoundIssue): Promise<Remark[] | null> {
  const route = `GET ${ISSUE}/comments`;
  const parameters = { ...inRepo(search.issue.repo), number: issue.number, per_page: 100 };
  const comments = await search.readPage("the answers to similar issues", route, parameters, commentSchema);
  return (
    comments
      ?.filter(({ user, body }) => user.type !== "Bot" && !hasMarker(body))
      .map(({ user, author_association: association, body, html_url: url = null, created_at: createdAt }) => ({
        role: roleIn({ reporter: issue.author, closer: issue.closedBy }, user.login, association),
        body,
        url,
        createdAt,
      })) ?? null
  );
}
