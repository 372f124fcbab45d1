// The password or token in the login of a URL.
import { looksRandom } from "./randomness.js";
import { matchAt, type Secret, secretsAt } from "./secret.js";
import { isBlank } from "./values.js";

const KIND = "password in a URL";

// ://, also escaped for JSON, or the @ of a login with no scheme: app:password@db:5432 or app:password@tcp(db)
const SLASHES_OR_HOST =
  /:(?:\/\/|\\{1,3}\/\\{1,3}\/)|@(?:(tcp|unix)\(|[a-z\d.-]{1,100}(?::\d{2,5}\b|\.[a-z]{2,10}\/))/g;
// app:password, before such a host
const SCHEMELESS_LOGIN = /(?<=(?:^|[\s"'=(])[A-Za-z][\w.-]{0,60}:(?!\/\/)([^\s:]{1,200}))/y;
// The token of https://token@host
const LONE_USER = /[^\s/:@"'<>\\]{12,4096}(?=@[\w[])/y;
// "app:" or "me@example.com:", but not the "git@example.com:" of an SSH address
const USER = /(?!git@)([^\s/:"'<>\\[]{0,200}):/y;
// All that may be password and host: up to a space, the next URL, or the quote or tag that closes this one
const AFTER_USER = /(?:(?!:\\{0,3}\/\\{0,3}\/|["'][,:;)\]}>]|<\/)\S){1,8192}/y;
// "open sesame@db.example.com": a password with spaces, which makes the URL invalid and so is often in the error
const SPACED_PASSWORD = /[A-Za-z][^\s@/"',]{0,40}(?: [^\s@/"',:]{1,40}){1,3}(?=@[a-z\d.-]{1,100}[:/]\w)/y;
// The @ of @pypi.example.com/simple or @10.0.0.7:5432
const BEFORE_DOTTED_HOST = /@(?=[a-z\d-]{1,63}\.[a-z\d.-]{1,200}(?::\d{1,5})?(?:[/?\\,;)\]"'>]|$))/;
// 8000/ or, after a drive letter, /
const PORT_AND_PATH = /^\d{0,5}[/?\\]/;
// localhost, example.com or the C of C:/Users
const HOST = /^(?:localhost|[A-Za-z])$|\./;
// 8000/@vite/client or 8000/find?mail=me@example.com
const AT_IN_PATH = /[/=]$|\?\w{1,40}=/;

export function urlSecrets(text: string): Iterable<Secret> {
  return secretsAt(SLASHES_OR_HOST, text, ({ index, 0: sign, 1: protocol }) => {
    if (sign.startsWith(":")) return loginAt(text, index + sign.length);
    const password = matchAt(SCHEMELESS_LOGIN, text, index)?.[1] ?? "";
    if (isBlank(password) || text.startsWith("@sha256:", index)) return [];
    return [{ start: index - password.length, end: index, kind: protocol && KIND }];
  });
}

function loginAt(text: string, start: number): Secret[] {
  const [login, user = ""] = matchAt(USER, text, start) ?? [];
  const passwordStart = start + (login?.length ?? 0);
  const password = login ? passwordIn(matchAt(AFTER_USER, text, passwordStart)?.[0] ?? "", user) : null;
  if (password === null) {
    const spaced = login && matchAt(SPACED_PASSWORD, text, passwordStart)?.[0];
    if (spaced) return [{ start: passwordStart, end: passwordStart + spaced.length }];
    return tokenAt(text, start, matchAt(LONE_USER, text, start)?.[0] ?? "");
  }
  if (password === "" || password === "x-oauth-basic") return tokenAt(text, start, user);
  return isBlank(password) ? [] : [{ start: passwordStart, end: passwordStart + password.length, kind: KIND }];
}

/** A user's name with no password beside it may be a token. The one in a Sentry address is public by design. */
function tokenAt(text: string, start: number, user: string): Secret[] {
  if (!looksRandom(user) || isBlank(user) || user.length < 12) return [];
  const end = start + user.length;
  return [{ start, end, kind: text.slice(end, end + 40).includes("sentry") ? undefined : KIND }];
}

/**
 * The password in what follows "user:", or null if that is a port and a path. A password may hold any character,
 * so the host is the first that has a dot, and otherwise whatever follows the last @.
 */
function passwordIn(rest: string, user: string): string | null {
  const dotted = rest.search(BEFORE_DOTTED_HOST);
  const at = dotted >= 0 ? dotted : rest.lastIndexOf("@");
  if (at < 0 || at === rest.length - 1 || rest.startsWith("@sha256:", at)) return null;
  const password = rest.slice(0, at);
  return PORT_AND_PATH.test(password) && (HOST.test(user) || AT_IN_PATH.test(password)) ? null : password;
}
