// Proposes the config's `required` from what a repository's bug-report form makes reporters fill in.
import { plainWords } from "../diagnose/report/sections.js";
import { type Form, readForm, type TemplateFile } from "../diagnose/report/templates.js";

/** The value of `required`, as config has it. A text is the command that prints the item. */
export interface ProposedRequired {
  readonly version?: true | string;
  readonly environment?: true | string;
  readonly sections?: readonly string[];
}

type Attributes = Form["body"][number]["attributes"];

const MAX_SECTIONS = 5;
const MAX_LABEL_LENGTH = 80;

// "🐞 Bug report", or failing that "NCCL issue"
const BUG_FORM_NAMES = [/(?<![a-z])(?:bug|defect|crash)|缺陷/i, /(?<![a-z])(?:issue|problem|error)|问题/i];
// "Your current environment", "System info" or "Platform details"
const ENVIRONMENT = /\b(?:environment(?! variable)|env|system info\w{0,7}|platform)\b|环境/;
// "Version" or "Name and version"
const VERSION = /\bversions?\b|版本/;
// The words around "version" in "Which version are you using?". Any other names a program: "Python version".
const FILLER =
  /^(?:what|which|your|are|you|using|running|use|do|did|of|the|and|or|name|commit|build|number|versions?|版本)$/;
// "Describe the bug" or "Relevant logs": every report has a description, and the bot asks for a missing log by itself
const ALWAYS_COVERED =
  /^(?:bug report|summary|(?:bug |issue |problem )?description|describe the|what happened)|\b(?:logs?|output|traceback|errors?)\b|描述|日志/;
// `rocket --version`, or a line of a fenced block
const CODE = /`([^`\n]{1,100})`|^ {0,8}(?:\$ )?((?:python3?|npx|node|go|docker) [^`\n]{1,100})$/gm;
// rocket --version, rocket version or rocket -V
const VERSION_COMMAND = /^[\w./-]{1,60} (?:.{0,80} )?(?:--version|version|-V)$|__version__/;
// python -m rocket.check_env, go env or npx envinfo
const ENVIRONMENT_COMMAND = /^(?!wget|curl)[\w./-]{1,60} .{0,80}(?:env(?:info)?|doctor)\b/;

/** Null if no form is for bugs, or it requires nothing worth asking for. `names` are the project's, such as `["nccl"]`. */
export function proposeRequired(files: readonly TemplateFile[], names: readonly string[]): ProposedRequired | null {
  const forms = files.flatMap((file) => readForm(file) ?? []);
  const [form] = BUG_FORM_NAMES.flatMap((pattern) =>
    forms.filter(({ name, title, labels }) => [name, title, ...labels].some((text) => pattern.test(text))),
  );
  const fields = (form?.body ?? []).filter(({ validations }) => validations?.required);
  const ownWords = names.flatMap((name) => plainWords(name).split(" "));

  let version: Attributes | undefined;
  let environment: Attributes | undefined;
  const sections: string[] = [];
  for (const { type, attributes } of fields) {
    const label = plainWords(attributes.label);
    if (VERSION.test(label)) {
      if (label.split(" ").every((word) => FILLER.test(word) || ownWords.includes(word))) version ??= attributes;
    } else if (type === "textarea" && ENVIRONMENT.test(label)) {
      environment ??= attributes;
    } else if (type === "textarea" && label !== "" && label.length <= MAX_LABEL_LENGTH && !ALWAYS_COVERED.test(label)) {
      sections.push(attributes.label.trim());
    }
  }
  if (!version && !environment && sections.length === 0) return null;
  return {
    ...(version && { version: commandIn(version, VERSION_COMMAND) ?? true }),
    ...(environment && { environment: commandIn(environment, ENVIRONMENT_COMMAND) ?? true }),
    ...(sections.length > 0 && { sections: sections.slice(0, MAX_SECTIONS) }),
  };
}

function commandIn({ label, description }: Attributes, kind: RegExp): string | undefined {
  const commands = [...`${label}\n${description}`.matchAll(CODE)].map(([, span, line]) => (span ?? line ?? "").trim());
  return commands.find((command) => kind.test(command));
}
