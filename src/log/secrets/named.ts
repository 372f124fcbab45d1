// Values that are masked because of the name before them. The more firmly the two are joined, and the more strongly
// the name suggests a secret, the more word-like the value may be.
import { anyOf, inTurn } from "../regex.js";
import { NAME_STEM, type Name, readName } from "./names.js";
import { looksRandom } from "./randomness.js";
import { matchAt, type Secret, secretsAt } from "./secret.js";
import { isSentenceWord, QUOTE, readValue, type Value } from "./values.js";

const sticky = (...parts: RegExp[]): RegExp => new RegExp(inTurn(...parts), "y");

// The "] of env["KEY"], or the ** of a bold name
const NAME_CLOSING = new RegExp(`(?:${QUOTE.source}|\\*\\*)?\\]?`);
// SecretStr(, Some(, the b of b'...', Erlang's << or the s:9: of PHP's serialisation
const WRAPPER = /(?:(?:SecretStr|Some)\()?(?:(?:[bur]|<<|;?s:\d{1,4}:)(?=\\{0,7}["']))?/;

// What may join a name to its value, from the firmest to the loosest:

const ASSIGNMENT = sticky(
  NAME_CLOSING,
  anyOf(
    // " = ", " => ", " <- " or ": str = "
    /(?:: str)? {1,8}(?:=|:=|=>|<-|->) {1,8}/,
    // "= ", unless the value is empty and the next field follows; then "=>", " =" or "="
    /=[ \t]{1,8}(?=\w)(?![\w.-]{1,40}[=:])|=>| ?=(?!=)|%3[AD]/,
    // The > of <password>, or YAML's ": |"
    />(?=[^<\n]{1,200}<\/)|: [|>]-?\r?\n {1,40}/,
    // A field "value" after the field that holds the name, in XML, JSON, YAML or a printed object
    /(?:,\s{0,40}| |\r?\n {1,40})\\{0,7}["']?[Vv]alue\\{0,7}["']?[:=] ?/,
  ),
  WRAPPER,
);
// The ', ' between two quoted arguments
const NEXT_ARGUMENT = sticky(QUOTE, /[,;]?\s{0,20}/, WRAPPER, new RegExp(`(?=(?:${QUOTE.source})(?!-))`));
// The ( of auth=("admin", "secret") or login(user, "secret"), or the [ of api_key=['a', 'b']
const LIST_START = /(?:["']?(?:=|: | = ))?[([](?:\w{1,40}, ?)?[bu]?(?=\\{0,7}["'])/y;
// The spaces after a flag, with the backslash that continues a command
const AFTER_FLAG = /(?: {1,8}\\\r?\n)? {1,40}(?![ -])/y;
// ": ", ":** " or " provided: "
const COLON = sticky(NAME_CLOSING, /(?: (?:provided|is|was|used))? ?[:：](?!:)(?:\*\*(?!\*))?[ \t]{0,40}/, WRAPPER);
// " is ", " for admin was ", " set to " or 是
const VERB = sticky(
  NAME_CLOSING,
  anyOf(
    /(?: (?:for|of) \S{1,40}| I used?)?(?: (?:is|was|now|(?:set|changed) to|ist|es|est|é)){1,2} /,
    / ?(?:设置)?[是为為は][:：]? ?/,
  ),
);
// A space, " | " in a table, " ...... " in a list of settings, or nothing after a Chinese name
const GAP = sticky(
  NAME_CLOSING,
  /(?: ?\.{2,80})?(?:[\s|│:,=([是为]|\\[nrt]|-(?= )|(?<= )(?:is|was|to|as) ){1,80}|(?<![ -~])|(?=;s:)/,
  WRAPPER,
);

// The name in ('X-Api-Key', 'value')
const IN_PAIR = /(?<=\(b?["'][\w-]{1,60})(?=["'], ?b?["'][^"'\n]{1,200}["']\))/y;
// The gap in "password swordfish", "password to 'swordfish'" or "| password | swordfish |", or a serialised one
const SHORT_GAP = /^ {1,40}(?:to |as |[|│] {1,40})?["'`“]?$|(?:<<|;s:\d{1,4}:)"$/;
// "with password", "ENV DB_PASSWORD" or a .netrc's "login bob password", after which a value must come
const ANNOUNCED = /(?<=\b(?:with|using|ENV|(?:login|user|username) \S{1,40}(?: and)?) \w{1,40})/y;
// The end of a line, a sentence or a table's cell
const CLAUSE_END = /[.,;!)]? {0,8}(?:[\r\n]|$)|[.,;] | {1,40}[|│#]|[，。]/y;
// 4096, 0x15d3 or models/rocket, which after "token" or "key" is a count, an address or an entry of a store
const COUNT_OR_ENTRY = /^(?:-?\d{1,7}(?:\.\d{1,20})?$|0x[\da-f]{1,16}\b|[a-z_]{3,30}(?:\/|%2F)[a-z_]{3})/;
// swordfish, Permission, can't or read-only
const PLAIN_WORD = /^(?:[A-Za-z][a-z]{0,19}(?:['-][a-z]{1,20}){0,2}|[A-Z]{1,20})$/;
// revoked, leaking or badly
const INFLECTED = /^[A-Za-z][a-z]{1,14}(?:ed|ing|ly)$/;
// hunter2, Tr0ub4dor or many digits, as against a word, a path, a call or snake_case
const PASSWORD_LIKE = /^(?=[^/_.(-]{6,64}$).{0,62}(?:[A-Za-z][\d!@#$%]|[\d@$][A-Za-z])|^\d{16,64}$/;
// " horse battery staple", after "correct"
const MORE_WORDS = /(?: [A-Za-z]{2,20}(?![\w=:/-])){2,23}/y;
// The rest of a password with spaces: in "Password=open sesame;Encrypt=true", or in four groups of four letters
const REST_OF_PASSWORD = /(?: [^\s;=]{1,30}){1,5}(?=;\w[\w ]{0,30}=)|(?<==[a-z]{4})(?: [a-z]{4}){3}\b/y;
// The rest of "Cookie: a=1; b=2"
const MORE_COOKIES = /(?:; ?[\w.-]{1,60}=[^\s;"']{1,4096}){1,50}/y;

// The options of common programs that take a password, and whose names do not say so. Each may stand in a
// command or in a printed list of arguments.
const PASSWORD_OPTION = new RegExp(
  anyOf(
    // curl -u name:password
    /-(?<=[ "']-)(?:u|-user|-proxy-user)(?<=curl[^\n]{1,200})[ "',=]{1,5}[\w.@-]{0,100}:/,
    // docker login -p password, or mysql -ppassword
    /-p(?<=[ "']-p)(?:(?<=(?:sshpass|login|mongosh)[^\n]{1,100})(?:["'],)? |(?<=(?:mysql|mariadb)[^\n]{1,100}))/,
    // smbclient -U name%password
    /-U(?<=[ "']-U)[ "',]{0,4}[\w.\\/@-]{1,100}%/,
    // signtool /p password, or ConvertTo-SecureString password
    /\/p (?<=signtool[^\n]{1,200})|-SecureString (?:-String )?(?!-)/,
    // Oracle's name/password@host, after sqlplus or in a JDBC address
    /\/(?<=(?:sqlplus (?:-\w )?|oracle:thin:)\w{1,40}\/)/,
    // redis-cli -a password
    /-a(?<=[ "']-a)(?<=redis-cli[^\n]{1,100})(?:["'],)? /,
  ),
  "g",
);

export function namedSecrets(text: string): Iterable<Secret> {
  return secretsAt(NAME_STEM, text, ({ index }) => {
    const name = readName(text, index);
    return name ? secretsAfterName(text, name) : [];
  });
}

export function passwordOptions(text: string): Iterable<Secret> {
  return secretsAt(PASSWORD_OPTION, text, ({ index, 0: option }) => {
    const value = readValue(text, index + option.length);
    return value ? [value] : [];
  });
}

function secretsAfterName(text: string, name: Name): Secret[] {
  const { strength, isFlag, word, end } = name;
  const list = matchAt(LIST_START, text, end);
  if (list) return strength !== "possible" || word === "login" ? listItems(text, end + list[0].length) : [];

  if (strength !== "possible") {
    const isArgument = isFlag || matchAt(IN_PAIR, text, end);
    const assigned = valueAfter(ASSIGNMENT, text, name) ?? (isArgument && valueAfter(NEXT_ARGUMENT, text, name));
    if (assigned) {
      const rest = strength === "certain" ? matchAt(REST_OF_PASSWORD, text, assigned.end) : null;
      return [{ ...assigned, end: assigned.end + (rest?.[0].length ?? 0) }];
    }
    const given = isFlag && valueAfter(AFTER_FLAG, text, name);
    if (given) return given.isMarked || !isSentenceWord(given.text) ? [given] : [];
    const stated = valueAfter(COLON, text, name) ?? (strength === "certain" && valueAfter(VERB, text, name));
    if (stated) return unlessMessage(text, name, stated);
  }

  const near = valueAfter(GAP, text, name);
  return near && isSecretAfterGap(text, name, near) ? [near] : [];
}

function valueAfter(joint: RegExp, text: string, { strength, word, end }: Name): Value | null {
  const match = matchAt(joint, text, end);
  const value = match && readValue(text, end + match[0].length);
  const isAmbiguous = strength !== "certain" && (word === "token" || word === "key");
  return value && isAmbiguous && COUNT_OR_ENTRY.test(value.text) ? null : value;
}

function listItems(text: string, start: number): Secret[] {
  const items: Secret[] = [];
  for (let item = readValue(text, start); item?.isMarked; ) {
    items.push(item);
    const comma = matchAt(NEXT_ARGUMENT, text, item.end)?.[0];
    item = comma ? readValue(text, item.end + comma.length) : null;
  }
  return items;
}

/** A colon or a verb may be followed by a message instead of a value: "password: too short", "token: dial tcp". */
function unlessMessage(text: string, name: Name, value: Value): Secret[] {
  const { start, end } = value;
  if (value.isMarked) return [value];
  if (!PLAIN_WORD.test(value.text)) {
    return isSentenceWord(value.text)
      ? []
      : [{ start, end: end + (matchAt(MORE_COOKIES, text, end)?.[0].length ?? 0) }];
  }
  const isCertain = name.strength === "certain";
  const moreWords = (isCertain && name.word.startsWith("pass") && matchAt(MORE_WORDS, text, end)?.[0]) || "";
  const isPassphrase = moreWords !== "" && !moreWords.trim().split(" ").some(isSentenceWord);
  const endsClause = matchAt(CLAUSE_END, text, end + moreWords.length) !== null;
  if (isPassphrase && endsClause && moreWords.split(" ").length > 3) return [{ start, end: end + moreWords.length }];

  if (isSentenceWord(value.text) || text[end] === ":") return [];
  const isField = matchAt(CLAUSE_END, text, end) !== null && text.slice(name.end, start).includes(":");
  if (!isField && (!isCertain || INFLECTED.test(value.text))) return [];
  return [{ start, end: isPassphrase ? end + moreWords.length : end }];
}

/** With only a gap after the name, the value must look like a secret, or stand where a sentence could not go on. */
function isSecretAfterGap(text: string, { strength, word, end }: Name, value: Value): boolean {
  if (PASSWORD_LIKE.test(value.text)) {
    return strength === "certain" || (value.text.length >= 8 && (strength === "likely" || looksRandom(value.text)));
  }
  if (strength !== "certain" || !SHORT_GAP.test(text.slice(end, value.start))) return false;
  // Kubernetes quotes a secret's name, as in: secret "registry" not found.
  if (value.isMarked) return word !== "secret" && word !== "secrets";
  const isSetApart = matchAt(ANNOUNCED, text, end) ?? matchAt(CLAUSE_END, text, value.end);
  return (
    isSetApart !== null && PLAIN_WORD.test(value.text) && !isSentenceWord(value.text) && !INFLECTED.test(value.text)
  );
}
