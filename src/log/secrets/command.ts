// A command line is shown whole in a brief, and any of its values may be a password under a name that gives no hint.
// So here a value is masked unless it is plainly harmless.
import { anyOf } from "../regex.js";
import { MASK, maskSecrets } from "./mask.js";

// One argument, with any quoted text in it: --prompt="two words"
const ARGUMENT = /(?:"[^"]{0,2000}"|'[^']{0,2000}'|\S){1,2000}/g;
// The --dtype= of --dtype=half, or the NCCL_DEBUG= of NCCL_DEBUG=INFO, with the quote that may open the argument
const NAME_AND_EQUALS = /^["']?(-{0,2}[A-Za-z_][\w.-]{0,80})=/;
// --tp-size, -np or --, also after the backslash of a lost line break
const FLAG = /^\\?(?:--(?:[A-Za-z][\w.-]{0,80})?|-[a-z][a-z_-]{0,20}|-[A-Z][A-Z_\d]{0,40})$/;
// -j8 or -Psecret7
const GLUED_VALUE = /^-[A-Za-z][^=]{1,2000}$/;
// &&, |, 2>&1 or \
const OPERATOR = /^\d?[|&;<>\\#-]{1,3}\d?$/;
// An operator after which another program starts
const NEXT_COMMAND = /^(?:&&|\|\|?|;)$/;
// The quotes around a value, and a mark that ends it
const WRAPPING = /^["'`]{1,2}|["'`;,\\]{1,3}$/g;
// python3, vllm or bash: a program that may come after another's options, as in "docker run image python3 ..."
const LAUNCHER = /^(?:python[\d.]{0,4}|pip3?|uv|node|npm|npx|bash|sh|torchrun|vllm|sglang|docker|git|sudo)$/;
// serve or run_tests
const SUBCOMMAND = /^[a-z][a-z_-]{0,30}$/;
// A subcommand that takes the names of packages, models or images
const TAKES_NAMES = /^(?:install|add|serve|run|pull)$/;

/** Values that are harmless whatever they are given to. */
const HARMLESS_VALUES = [
  // 8, 0.9, -1, 32g, 1e-5, 0,1,2 or 10.0.0.1:5000. Six digits in a row may be a PIN or a key.
  /^(?!.{0,200}\d{6})v?-?\d[\d.,:/xe-]{0,200}(?:[kmgt]i?b?|m?s)?$/i,
  /^(?:true|false|on|off|yes|no|none|auto|all|host|localhost|cpu|cuda(?::\d)?|b?f(?:loat|p)?(?:8|16|32)|half)$/i,
  // $MODEL, ${HOST}:80 or $1
  /^\$(?:[{(]|[a-z_]{1,40}\d?(?:[/:,]|$)|[\d@]$)/i,
  // <path>, ..., what is masked already, or nothing
  /^(?:<[\w/-]{1,60}>|\.{0,3}$|\*{3}$)/,
  // /models/a, ./run, ~/.cache:/root/.cache, C:\models, org/model:tag, or a URL with no query
  /^(?:[\w.~*@+-]{0,80}|[a-z+]{1,10}:)[/\\][\w./\\:~*@+,${}-]{0,400}$/i,
  // train.py or model.Q4_K_M.gguf
  /^[\w.:+-]{1,200}\.(?:py|sh|[cm]?[jt]s|go|rs|cc?|cpp|cu|jar|exe|whl|txt|log|jsonl?|ya?ml|toml|jinja|gguf|bin|pth?|onnx|safetensors|png|jpg)$/,
  // torch==2.4.0, ubuntu:22.04 or rocket:latest
  /^[\w.[\],-]{1,80}(?:[=<>~]=\d[\w.*+]{0,40}|:v?\d{1,3}\.\d[\w.-]{0,40}|:latest)$/,
];
// --attention-backend, --served-model-name, -m or NCCL_DEBUG: a setting whose value is a choice, a name or a size
const HARMLESS_NAME = anyOf(
  /(?:^|[_.-])(?:backends?|d?types?|mode|format|level|parser|algo(?:rithm)?|policy|method|strategy|impl|layout|task|role)$/,
  /(?:^|[_.-])(?:quant(?:ization)?|precision|devices?|arch|platform|runtime|target|features|template|dataset|config|version|gpus|restart|add|opt|ulimit)$/,
  /(?:^|[_.-])(?:model|tokenizer|name|path|dir|file|image|entrypoint|network|host|addr|ifname|hca|debug|subsys|proto|conf)$/,
  /(?:^|[_.-])(?:size|len|length|tokens|bytes|count|seed|timeout|steps|m|hf|ctk|ctv|sm|mca)$|^-{0,2}(?:max|min|num)[_-]/,
);
// flashinfer, fp8_e5m2, mlx5_0,mlx5_1 or expandable_segments:True
const SETTING = /^[\w.,:/^=+*-]{1,300}$/;
// {"method": "mtp", "num_speculative_tokens": 3}, where each value is judged by its own name
const JSON_STRING = /("([\w.-]{1,80})\\?": ?\[?\\?")([^"\\]{1,2000})/g;

/** Masks each value of a command line that is not plainly harmless. Programs, flags and variables keep their names. */
export function maskCommand(command: string): string {
  let flag = "";
  /** How many of the next plain words are a program and its subcommand. */
  let commandWords = 2;
  let takesNames = false;
  return maskSecrets(command).replace(ARGUMENT, (argument) => {
    const previousFlag = flag;
    flag = FLAG.test(argument) ? argument : "";
    if (NEXT_COMMAND.test(argument)) [commandWords, takesNames] = [2, false];
    if (flag !== "" || OPERATOR.test(argument)) return argument;

    if (GLUED_VALUE.test(argument)) return argument.slice(0, 2) + maskValue(argument.slice(2), "");

    const [assignment, name = ""] = NAME_AND_EQUALS.exec(argument) ?? [];
    if (assignment && argument[assignment.length] !== "=") {
      return assignment + maskValue(argument.slice(assignment.length), name);
    }
    if (LAUNCHER.test(argument)) commandWords = 2;
    else if (previousFlag !== "") {
      // After "python -m", only "pip" has a subcommand, and it is a launcher.
      commandWords = 0;
      return maskValue(argument, previousFlag);
    }
    const isCommandWord = commandWords === 2 || (commandWords === 1 && SUBCOMMAND.test(argument));
    const isName = takesNames && SETTING.test(argument.replace(WRAPPING, ""));
    takesNames = (isCommandWord && TAKES_NAMES.test(argument)) || (takesNames && command.includes(" install "));
    commandWords = Math.max(commandWords - 1, 0);
    return isCommandWord || isName ? argument : maskValue(argument, "");
  });
}

function maskValue(argument: string, name: string): string {
  const value = argument.replace(WRAPPING, "");
  const isSetting = HARMLESS_NAME.test(name.toLowerCase()) && SETTING.test(value);
  // 128000 or 8388608, which is a size and no PIN
  const isRoundNumber = Number.isSafeInteger(Number(value)) && [1000, 1024].some((unit) => Number(value) % unit === 0);
  if (isSetting || isRoundNumber || HARMLESS_VALUES.some((pattern) => pattern.test(value))) return argument;
  // bash -c "python3 serve.py --port 80"
  if (LAUNCHER.test(value.split(" ", 1)[0] ?? "")) return argument.replace(value, () => maskCommand(value));
  if (value.startsWith("{") && value.endsWith("}") && value.includes('":')) {
    return argument.replace(JSON_STRING, (_, start: string, key: string, text: string) => start + maskValue(text, key));
  }
  return argument.replace(value, MASK);
}
