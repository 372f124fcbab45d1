// An index of a file's answered issues, which stands in for the search that a live run makes for a model's sources.
import type { Source } from "../diagnose/consultation/accept.js";
import { repositoryUrlOf } from "../diagnose/ownership/addresses.js";
import { latest } from "../lifecycle/issue.js";
import {
  answerSource,
  closestFirst,
  MAX_ANSWERS,
  type MaintainerAnswer,
  type Topic,
  topicKeys,
} from "../related/answers.js";
import { latestWhere } from "./history.js";
import type { IssueHeader } from "./issue.js";

export interface AnswerIndex {
  add(header: IssueHeader, topic: Topic, answer: MaintainerAnswer): void;
  /** The answers that had been given when the issue was opened. Call it only after every issue has been added. */
  sourcesFor(header: IssueHeader, topic: Topic): Source[];
}

interface Entry {
  readonly number: number;
  readonly topic: Topic;
  readonly source: Source;
  /** ISO 8601. */
  readonly answeredAt: string;
}

export function createAnswerIndex(): AnswerIndex {
  const index = new Map<string, Entry[]>();
  const sorted = new WeakSet<Entry[]>();

  function answeredBefore(key: string, time: string): Entry[] {
    const entries = index.get(key) ?? [];
    if (!sorted.has(entries)) sorted.add(entries.sort((a, b) => Date.parse(a.answeredAt) - Date.parse(b.answeredAt)));
    return latestWhere(entries, ({ answeredAt }) => answeredAt < time);
  }

  return {
    add({ repo, number, url, createdAt, closedAt }, topic, answer) {
      // As for links, an answer without a date is dated to its issue's closing.
      const answeredAt = answer.createdAt ?? closedAt ?? createdAt;
      if (number === null || createdAt === null || answeredAt === null) return;
      const source = answerSource({ number, topic }, answer, repositoryUrlOf(repo, url));
      // Copied, because a slice of the report's text would keep all of it in memory.
      const entry = structuredClone({ number, topic, source, answeredAt: latest(answeredAt, createdAt) });
      for (const key of topicKeys(entry.topic).map((word) => `${repo} ${word}`)) {
        const entries = index.get(key);
        if (entries) entries.push(entry);
        else index.set(key, [entry]);
      }
    },
    sourcesFor({ repo, createdAt }, topic) {
      if (createdAt === null || topic.faults.length === 0) return [];
      const candidates = new Set(topicKeys(topic).flatMap((word) => answeredBefore(`${repo} ${word}`, createdAt)));
      return closestFirst(topic, [...candidates])
        .slice(0, MAX_ANSWERS)
        .map(({ source }) => source);
    },
  };
}
