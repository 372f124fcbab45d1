import { JUDGEMENT_MESSAGES } from "./messages/judgement.js";
import { MATCHING_MESSAGES } from "./messages/matching.js";
import { POLICY_MESSAGES } from "./messages/policy.js";

/** The words for every reason. A `{{parameter}}` takes text, a number, another reason or several. */
export const MESSAGES = { ...MATCHING_MESSAGES, ...JUDGEMENT_MESSAGES, ...POLICY_MESSAGES };

export type MessageId = keyof typeof MESSAGES;

/** Why something was decided, as plain data. It is put in words only for output. */
export interface Reason {
  readonly id: MessageId;
  readonly data?: Readonly<Record<string, Value>>;
}

type Value = string | number | Reason | Reason[];
type ParametersOf<Text> = Text extends `${string}{{${infer Name}}}${infer Rest}` ? Name | ParametersOf<Rest> : never;
type DataFor<Id extends MessageId> = [ParametersOf<(typeof MESSAGES)[Id]>] extends [never]
  ? []
  : [Record<ParametersOf<(typeof MESSAGES)[Id]>, Value>];

// {{rival}}
const PARAMETER = /\{\{(\w{1,20})\}\}/g;

/** The compiler demands exactly the parameters that the message names. */
export function because<Id extends MessageId>(id: Id, ...[data]: DataFor<Id>): Reason {
  return data ? { id, data } : { id };
}

export function asClause({ id, data = {} }: Reason): string {
  return MESSAGES[id].replace(PARAMETER, (_, name: string) => {
    const value = data[name] ?? "";
    return typeof value === "object" ? [value].flat().map(asClause).join(", and ") : String(value);
  });
}

export function asSentence(reason: Reason): string {
  const clause = asClause(reason);
  return clause.endsWith(".") ? clause : `${clause}.`;
}
