/** An issue as a listing gives it. Here and below, times are ISO 8601 and a deleted account is null. */
export interface Issue {
  readonly number: number;
  readonly title: string;
  readonly body: string;
  readonly author: string | null;
  readonly byBot: boolean;
  /** GitHub's `author_association`, which is a hint and no permission. */
  readonly association: string;
  readonly state: "open" | "closed";
  readonly stateReason: string | null;
  readonly locked: boolean;
  readonly assigned: boolean;
  readonly labels: readonly string[];
  /** The same labels, with what tells them apart when they are renamed. */
  readonly labelLooks: readonly LabelLook[];
  readonly commentCount: number;
  readonly createdAt: string;
  readonly updatedAt: string;
  readonly url: string;
}

export interface LabelLook {
  readonly name: string;
  readonly color: string | null;
  readonly description: string | null;
}

export interface Comment {
  readonly id: number;
  readonly author: string | null;
  readonly byBot: boolean;
  readonly association: string;
  readonly body: string;
  readonly createdAt: string;
  readonly updatedAt: string;
}

export interface IssueEvent {
  /** Such as `labeled`, `unlabeled` or `assigned`. */
  readonly kind: string;
  readonly label: string | null;
  /** The label's, at the time. */
  readonly color: string | null;
  /** Of an assignment, who made it. */
  readonly actor: string | null;
  readonly createdAt: string;
}

/** All that a run knows of an issue. Nothing else is kept between runs. */
export interface IssueState {
  readonly issue: Issue;
  /** Oldest first. */
  readonly comments: readonly Comment[];
  /** Oldest first, with each label under the name that it has now. */
  readonly events: readonly IssueEvent[];
  /** The names that labels have now, by the lower-case names that they had on this issue. */
  readonly renames: ReadonlyMap<string, string>;
  /** Those in the thread who were found to have the triage role or above. */
  readonly maintainers: ReadonlySet<string>;
  /** Null where nothing on the issue could be the bot's, so that nobody had to ask. */
  readonly botLogin: string | null;
}

export function isBot(login: string | null, { botLogin }: Pick<IssueState, "botLogin">): boolean {
  // GitHub's GraphQL API leaves the suffix off an App's login in some places.
  return botLogin !== null && (login === botLogin || login === `${botLogin}[bot]`);
}

/** GitHub takes names that differ only in case for one label. */
export function hasLabel(names: readonly (string | null)[], name: string | null): boolean {
  return name !== null && names.some((other) => other?.toLowerCase() === name.toLowerCase());
}
