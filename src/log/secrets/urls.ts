// The login in a URL.
import { isCutOff, matchAt, type Secret, secretsAfter } from "./secret.js";
import { isBlank, looksRandom } from "./values.js";

// ://, also escaped for JSON
const SLASHES = /:(?:\/\/|\\{1,3}\/\\{1,3}\/)/g;
// TOKEN@, or user: and all that follows, up to a space, a quote or the next URL
const LOGIN = /([^\s/:@"'<>\\]{0,4096})(?:(?=@[\w[])|:((?:[^\s"'<>:]|:(?!\\{0,3}\/\\{0,3}\/)){0,8192}))/y;
// The @ of @pypi.example.com/simple or @10.0.0.7:5432
const BEFORE_DOTTED_HOST = /@(?=[a-z\d-]{1,63}\.[a-z\d.-]{1,200}(?::\d{1,5})?(?:[/?\\,;)\]]|$))/;
// What only looks like a password: 8000/@vite/client, C:/Users/me@work, or an image's 22.04@sha256:
const PORT_OR_PATH = /^\d{0,5}[/?#\\]/;
// The rest of a port, an IPv6 address or a tag
const NO_LOGIN = /^\d{0,5}[/?#\\]|^[\da-f:]{0,40}\]|@sha256:/;
// user:password@tcp(db:3306)/name, as Go's MySQL driver has it
const DATA_SOURCE = /@(?:tcp|unix)\((?<=:([^\s:]{1,2000})@(?:tcp|unix)\()/g;
const DIGEST = "@sha256:";
const MIN_TOKEN_LENGTH = 12;

const KIND = "password in a URL";

export function urlSecrets(text: string): Secret[] {
  return [
    ...secretsAfter(SLASHES, text, ({ index, 0: slashes }) => loginAt(text, index + slashes.length)),
    ...secretsAfter(DATA_SOURCE, text, ({ index, 1: password = "" }) =>
      isBlank(password) ? [] : [{ start: index - password.length, end: index, kind: KIND }],
    ),
  ];
}

function loginAt(text: string, start: number): Secret[] {
  const [, user = "", rest] = matchAt(LOGIN, text, start) ?? [];
  const end = start + user.length;
  const password = rest === undefined ? "" : passwordIn(rest);
  if (password === null)
    return rest && isCutPassword(rest, text, end + 1)
      ? [{ start: end + 1, end: end + 1 + rest.length, kind: null }]
      : [];
  const secrets: Secret[] = [];
  if (user.length >= MIN_TOKEN_LENGTH && looksRandom(user) && !isBlank(user)) {
    // Beside a password it may be a mere id, and the one in Sentry's address is public.
    const isToken = (password === "" || password === "x-oauth-basic") && !text.slice(end, end + 40).includes("sentry");
    secrets.push({ start, end, kind: isToken ? KIND : null });
  }
  if (!isBlank(password)) secrets.push({ start: end + 1, end: end + 1 + password.length, kind: KIND });
  return secrets;
}

/** Whether the line stops inside a password, before its host. */
function isCutPassword(rest: string, text: string, start: number): boolean {
  return (
    rest.length >= MIN_TOKEN_LENGTH && !NO_LOGIN.test(rest) && looksRandom(rest) && isCutOff(text, start + rest.length)
  );
}

/** A password may hold both @ and /, so the host is the first that looks like one, and otherwise the last. */
function passwordIn(rest: string): string | null {
  if (!rest.includes("@")) return null;
  const dotted = rest.search(BEFORE_DOTTED_HOST);
  const at = dotted >= 0 ? dotted : rest.lastIndexOf("@");
  const password = rest.slice(0, at);
  if (at === rest.length - 1 || rest.startsWith(DIGEST, at)) return null;
  return PORT_OR_PATH.test(password) && (password.endsWith("/") || !looksRandom(password)) ? null : password;
}
