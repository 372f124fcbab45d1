import type { FakeRepo } from "./repo.js";

/** A webhook delivery. Each thing a person does returns the one that GitHub would send. */
export interface Delivery {
  readonly name: string;
  readonly payload: Record<string, unknown>;
}

export interface FakeComment {
  readonly id: number;
  /** Null for a deleted account. */
  author: string | null;
  body: string;
  readonly createdAt: string;
  updatedAt: string;
  readonly reactions: { content: "+1" | "-1"; by: string }[];
}

export interface FakeEvent {
  readonly id: number;
  readonly event: string;
  readonly actor: string | null;
  readonly createdAt: string;
  readonly label?: string;
  readonly color?: string;
  readonly commit?: string;
  readonly assigner?: string | null;
}

export interface Closer {
  readonly reason?: string;
  readonly commit?: string;
  readonly pullRequest?: number;
  /** The pull request's commit, and its repository if that is another. */
  readonly merge?: string;
  readonly repo?: string;
  readonly duplicateOf?: FakeIssue;
}

export interface NewIssue {
  readonly number?: number;
  readonly title?: string;
  readonly body?: string | null;
  readonly author?: string | null;
  readonly labels?: readonly string[];
  readonly state?: "open" | "closed";
  readonly stateReason?: string;
  readonly createdAt?: string;
  readonly pullRequest?: boolean;
}

export function userJson(login: string | null) {
  return login === null ? null : { login, id: 1, type: login.endsWith("[bot]") ? "Bot" : "User" };
}

export class FakeIssue {
  title: string;
  body: string | null;
  author: string | null;
  state: "open" | "closed";
  stateReason: string | null;
  closedAt: string | null;
  labels: string[] = [];
  assignees: string[] = [];
  comments: FakeComment[] = [];
  events: FakeEvent[] = [];
  /** Entries that only the timeline has, as raw JSON. */
  references: Record<string, unknown>[] = [];
  /** What only GraphQL tells. */
  lastEditedAt: string | null = null;
  edits = 0;
  deletions: { createdAt: string; author: string | null }[] = [];
  closer: Closer = {};
  locked = false;
  deleted = false;
  movedTo: FakeIssue | null = null;
  updatedAt: string;
  readonly createdAt: string;
  readonly pullRequest: boolean;

  constructor(
    readonly repo: FakeRepo,
    readonly number: number,
    fields: NewIssue,
  ) {
    this.title = fields.title ?? "It does not start";
    this.body = fields.body ?? null;
    this.author = fields.author === undefined ? "reporter" : fields.author;
    this.state = fields.state ?? "open";
    this.stateReason = fields.stateReason ?? null;
    this.createdAt = fields.createdAt ?? repo.world.now();
    this.updatedAt = this.createdAt;
    this.closedAt = this.state === "closed" ? this.createdAt : null;
    this.pullRequest = fields.pullRequest ?? false;
    for (const name of fields.labels ?? []) this.addLabel(name, this.author);
  }

  opened(): Delivery {
    return this.delivery("issues", "opened", this.author);
  }

  edit(changes: { title?: string; body?: string | null }, actor = this.author): Delivery {
    Object.assign(this, changes);
    this.touch();
    if ("title" in changes) this.record("renamed", actor);
    if ("body" in changes) Object.assign(this, { lastEditedAt: this.updatedAt, edits: this.edits + 1 });
    return this.delivery("issues", "edited", actor);
  }

  comment(author: string | null, body: string): Delivery & { comment: FakeComment } {
    const createdAt = this.touch();
    const comment = { id: this.repo.world.nextId(), author, body, createdAt, updatedAt: createdAt, reactions: [] };
    this.comments.push(comment);
    this.repo.commentOwners.set(comment.id, this);
    return { ...this.delivery("issue_comment", "created", author, { comment: this.commentJson(comment) }), comment };
  }

  editComment(comment: FakeComment, body: string, actor = comment.author): Delivery {
    const changes = { body: { from: comment.body } };
    Object.assign(comment, { body, updatedAt: this.touch() });
    return this.delivery("issue_comment", "edited", actor, { comment: this.commentJson(comment), changes });
  }

  deleteComment(comment: FakeComment, actor = comment.author): Delivery {
    this.comments = this.comments.filter(({ id }) => id !== comment.id);
    this.deletions.push({ createdAt: this.touch(), author: comment.author });
    return this.delivery("issue_comment", "deleted", actor, { comment: this.commentJson(comment) });
  }

  addLabel(name: string, actor: string | null): Delivery {
    const label = this.repo.findLabel(name) ?? this.repo.addLabel(name);
    if (!this.labels.includes(label.name)) {
      this.labels.push(label.name);
      this.record("labeled", actor, { label: label.name, color: label.color });
    }
    return this.delivery("issues", "labeled", actor, { label });
  }

  removeLabel(name: string, actor: string | null): Delivery {
    const label = this.repo.findLabel(name);
    if (!label || !this.labels.includes(label.name)) throw new Error(`#${this.number} has no label "${name}"`);
    this.labels = this.labels.filter((other) => other !== label.name);
    this.record("unlabeled", actor, { label: label.name, color: label.color });
    return this.delivery("issues", "unlabeled", actor, { label });
  }

  assign(login: string, actor: string | null = login): Delivery {
    this.assignees.push(login);
    this.record("assigned", login, { assigner: actor });
    return this.delivery("issues", "assigned", actor, { assignee: userJson(login) });
  }

  close(actor: string, by: Closer = {}): Delivery {
    this.closer = by;
    this.record("closed", actor, by.commit ? { commit: by.commit } : {});
    Object.assign(this, { state: "closed", stateReason: by.reason ?? "completed", closedAt: this.updatedAt });
    if (by.pullRequest) this.mentionIn(by.pullRequest, this.updatedAt);
    return this.delivery("issues", "closed", actor);
  }

  /** A pull request refers to this issue. */
  mentionIn(number: number, mergedAt: string | null, repo = this.repo.fullName): void {
    const html_url = `https://github.com/${repo}/pull/${number}`;
    const issue = { number, html_url, pull_request: { merged_at: mergedAt } };
    this.references.push({ event: "cross-referenced", created_at: this.createdAt, source: { type: "issue", issue } });
  }

  reopen(actor: string): Delivery {
    Object.assign(this, { state: "open", stateReason: "reopened", closedAt: null });
    this.record("reopened", actor);
    return this.delivery("issues", "reopened", actor);
  }

  delivery(name: string, action: string, sender: string | null, extra: object = {}): Delivery {
    const installation = { id: this.repo.installation };
    const common = { issue: this.json(), repository: this.repo.json(), sender: userJson(sender ?? "ghost") };
    return { name, payload: { action, ...common, installation, ...extra } };
  }

  json() {
    return {
      id: this.number,
      number: this.number,
      title: this.title,
      body: this.body,
      user: userJson(this.author),
      author_association: this.repo.association(this.author),
      state: this.state,
      state_reason: this.stateReason,
      locked: this.locked,
      labels: this.labels.map((name) => this.repo.findLabel(name)),
      assignees: this.assignees.map(userJson),
      comments: this.comments.length,
      created_at: this.createdAt,
      updated_at: this.updatedAt,
      closed_at: this.closedAt,
      html_url: `https://github.com/${this.repo.fullName}/issues/${this.number}`,
      repository_url: `${this.repo.world.url}/repos/${this.repo.fullName}`,
      ...(this.pullRequest ? { pull_request: { merged_at: null } } : {}),
    };
  }

  commentJson({ id, author, body, createdAt, updatedAt, reactions = [] }: FakeComment) {
    const by = { user: userJson(author), author_association: this.repo.association(author) };
    const html_url = `https://github.com/${this.repo.fullName}/${this.pullRequest ? "pull" : "issues"}/${this.number}#issuecomment-${id}`;
    const count = (content: string) => reactions.filter((reaction) => reaction.content === content).length;
    const counts = { "+1": count("+1"), "-1": count("-1") };
    return { id, html_url, body, ...by, created_at: createdAt, updated_at: updatedAt, reactions: counts };
  }

  eventsJson() {
    return this.events.map(({ id, event, actor, createdAt, label, color, commit, assigner }) => ({
      id,
      event,
      actor: userJson(actor),
      created_at: createdAt,
      commit_id: commit ?? null,
      ...(assigner === undefined ? {} : { assigner: userJson(assigner) }),
      ...(label === undefined ? {} : { label: { name: label, color: color ?? null } }),
    }));
  }

  private record(event: string, actor: string | null, detail: Partial<FakeEvent> = {}): void {
    this.events.push({ id: this.repo.world.nextId(), event, actor, createdAt: this.touch(), ...detail });
  }

  private touch(): string {
    this.updatedAt = this.repo.world.now();
    return this.updatedAt;
  }
}
