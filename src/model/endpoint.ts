import { isServerUrl } from "../network/url.js";
import { ModelError } from "./error.js";

/** An OpenAI-compatible server, and the model to ask there. */
export interface Endpoint {
  /** The API's base, such as `http://localhost:8000/v1`. */
  readonly url: string;
  readonly model: string;
  readonly key?: string | undefined;
  /** How long to wait for an opinion. 60 by default. */
  readonly seconds?: number | undefined;
}

type Given = Readonly<Record<keyof Endpoint, string | undefined>>;

/** What the variables are called, in every front end that takes them from the environment. */
export const VARIABLES = {
  url: "TRIAGE_MODEL_URL",
  model: "TRIAGE_MODEL",
  key: "TRIAGE_MODEL_KEY",
  seconds: "TRIAGE_MODEL_SECONDS",
} as const;

// What a header can carry
const KEY = /^[!-~]*$/;
const MAX_SECONDS = 300;

/** Null if no model is named. Throws a ModelError that calls a wrong value by its name in `names`, and never quotes it. */
export function readEndpoint(given: Given, names: Readonly<Record<keyof Endpoint, string>>): Endpoint | null {
  const [url = "", model = "", key = "", wait = ""] = [given.url, given.model, given.key, given.seconds].map((text) =>
    text?.trim(),
  );
  const wrong = (message: string): ModelError => new ModelError(message, "setting");
  if (url === "" && model === "") return null;
  if (url === "" || model === "") throw wrong(`${names.url} and ${names.model} go together`);
  if (!isServerUrl(url, "http:", "https:")) throw wrong(`${names.url} must be a URL such as http://localhost:8000/v1`);
  const { username, password } = new URL(url);
  if (username || password) throw wrong(`${names.url} must hold no login; give the key in ${names.key}`);
  if (!KEY.test(key)) throw wrong(`${names.key} holds a space or another character that no key has`);
  const seconds = wait === "" ? undefined : Number(wait);
  if (seconds !== undefined && !(seconds > 0 && seconds <= MAX_SECONDS))
    throw wrong(`${names.seconds} must be a number of seconds, at most ${MAX_SECONDS}`);
  return { url, model, key, seconds };
}
