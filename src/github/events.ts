import * as z from "zod";

export interface IssueRef {
  /** `OWNER/NAME`. */
  readonly repo: string;
  readonly number: number;
}

export type Trigger =
  | {
      readonly kind: "triage";
      readonly issue: IssueRef;
      readonly installation: number | null;
      readonly edited: boolean;
    }
  | { readonly kind: "ignore"; readonly reason: string };

/** The webhook events that can change what the bot should say, with their actions. */
export const TRIGGERS: Readonly<Record<string, readonly string[]>> = {
  issues: ["opened", "edited", "reopened", "unlabeled", "assigned"],
  issue_comment: ["created", "edited", "deleted"],
};

const user = z.object({ login: z.string() }).nullish();

const payloadSchema = z.object({
  action: z.string(),
  repository: z.object({ full_name: z.string() }),
  issue: z.object({ number: z.int().positive(), user, pull_request: z.unknown().optional() }),
  comment: z.object({ user, body: z.string().nullish() }).optional(),
  sender: user,
  installation: z.object({ id: z.number() }).nullish(),
});

/** Tells whether a webhook event calls for a run. Only the issue's number is kept, as a run reads the rest afresh. */
export function readEvent(name: string, payload: unknown, botLogin?: string): Trigger {
  const parsed = payloadSchema.safeParse(payload);
  if (!Object.hasOwn(TRIGGERS, name) || !parsed.success) return ignore("the event is not about an issue");
  const { action, repository, issue, comment, sender, installation } = parsed.data;
  if (!TRIGGERS[name]?.includes(action)) return ignore("this kind of event changes no diagnosis");
  if (issue.pull_request) return ignore("it is a pull request");
  // A person whose token the bot uses still opens issues and gives commands, so only a bot account is ignored.
  if (botLogin?.endsWith("[bot]") && sender?.login === botLogin && action !== "opened") {
    return ignore("the bot itself caused the event");
  }
  // This test must be no stricter than the `if` of the example workflow. A job that passes that `if` may have cancelled
  // a waiting job, and then has to do that job's work.
  const mayCommand = comment?.body?.trimStart().toLowerCase().startsWith("/triage");
  if (comment && comment.user?.login !== issue.user?.login && !mayCommand) {
    return ignore("the comment is neither the reporter's nor a command");
  }
  const ref = { repo: repository.full_name, number: issue.number };
  return {
    kind: "triage",
    issue: ref,
    installation: installation?.id ?? null,
    edited: name === "issues" && action === "edited",
  };
}

function ignore(reason: string): Trigger {
  return { kind: "ignore", reason };
}
