/** An issue as a listing gives it. Here and below, times are ISO 8601 and a deleted account is null. */
export interface Issue {
  readonly number: number;
  readonly title: string;
  readonly body: string;
  readonly author: string | null;
  readonly byBot: boolean;
  /** GitHub's `author_association`. It is only a hint, and does not show what the person may do. */
  readonly association: string;
  readonly state: "open" | "closed";
  readonly stateReason: string | null;
  readonly locked: boolean;
  readonly assigned: boolean;
  readonly labels: readonly string[];
  /** The same labels with their colours and descriptions, by which a renamed one is recognised. */
  readonly labelDetails: readonly LabelDetails[];
  readonly commentCount: number;
  readonly createdAt: string;
  readonly updatedAt: string;
  readonly url: string;
}

export interface LabelDetails {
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
  /** The label's colour at the time. */
  readonly color: string | null;
  /** Who acted. For an assignment this is who made it, and not who was assigned. */
  readonly actor: string | null;
  readonly createdAt: string;
}

/** An issue with its thread, as a run has just read it. Nothing else is kept between runs. */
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
  /** Null if nothing on the issue could be the bot's, in which case GitHub was not asked. */
  readonly botLogin: string | null;
}

/** What only GitHub's GraphQL API records of an issue. A time is empty if there is no such event, or it is not known. */
export interface EditHistory {
  /** When the title or the body last changed. */
  readonly editedAt: string;
  /** How often the body was edited. Null if it was edited, and GitHub will not say how often. */
  readonly edits: number | null;
  /** When a comment under the bot's login was last deleted. It may have been another workflow's. */
  readonly deletedAt: string;
}

export function isBot(login: string | null, { botLogin }: Pick<IssueState, "botLogin">): boolean {
  // GitHub's GraphQL API leaves the suffix off an App's login in some places.
  return botLogin !== null && (login === botLogin || login === `${botLogin}[bot]`);
}

/** The latest of some times. Empty if there is none, which compares as earlier than any time. */
export function latest(...times: (string | undefined)[]): string {
  return times.reduce<string>((last, time = "") => (time > last ? time : last), "");
}
