// Finds the addresses in a text. A model may name only those that somebody other than the reporter vouches for.

import type { Catalog } from "../../../catalog/catalog.js";
import { isFault, textsOf } from "../../../catalog/parts.js";
import type { Project } from "../../diagnosis.js";

// What separates an address from the words, quotes and options around it
const WORD_BREAK = /[^\p{L}\p{N}!#$%&*+\-./:?@\\^_~]|\p{sc=Han}/u;
// https://, git+ssh:// or a bare //. Browsers take https:/ too, but the :/ of $PATH:/sbin starts no address.
const SCHEME = /^.{0,200}?(?::[/\\]{2}|(?:https?|ftp|wss?):[/\\]|^\/\/)(?=[^/\\])/;
// C:\Users or file:///usr/lib
const LOCAL_PATH = /^[a-z]:[/\\]|^file:\/\/\//;
// Where a host or a part of a path ends
const PATH_BREAK = /[/\\?#]/;
// javascript:alert or mailto:a, which name no host at all
const HOSTLESS = /^(?:javascript|vbscript|data|mailto|magnet|ms-[a-z]{1,20}):\S/;
// pypi.org, but not setup.py or torch.cuda. File endings that are also domains (.py, .sh, .so) count only before a path.
const COMMON_DOMAIN =
  /\.(?:com|net|org|edu|gov|biz|io|ai|co|dev|app|me|tv|xyz|top|site|online|tech|cloud|click|link|club|shop|store|live|vip|icu|example|invalid|onion|cn|ru|su|de|fr|uk|us|eu|jp|kr|tw|hk|br|ir|tk|ga|cf|gq|ws|ly|gg|pw)$/;
// pypi.org or setup.sh
const DOMAIN = /^[\p{L}\p{N}-]{1,63}\.[\p{L}\p{N}.-]{0,190}\p{L}{2}$/u;
// 203.0.113.7
const IPV4 = /^\d{1,3}\.\d{1,3}\.\d{1,3}\.\d{1,3}$/;
// localhost, 127.0.0.1, 10.0.0.7 or host.docker.internal: nobody outside the reporter's network is there.
const LOCAL = /^(?:localhost|host\.docker\.internal|(?:0|10|127|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.[\d.]{3,11})$/;
// config.json/tokenizer.json or llama.cpp/build, which are files and folders although they look like addresses
const FILE_NAME = /\.(?:cpp|json|ya?ml|toml|txt|conf|service|h|hpp|js|ts|cuda|safetensors|gguf|bin)$/;
// The punctuation that ends a sentence after an address
const END_PUNCTUATION = /[.:!?*_]{1,5}$/;

/** Anybody can publish on these hosts, so one address there vouches only for the same owner's. */
const SHARED_HOSTS = new Set(
  `github.com gist.github.com raw.githubusercontent.com gist.githubusercontent.com gitlab.com gitee.com bitbucket.org
  huggingface.co hf.co hf-mirror.com modelscope.cn ghcr.io quay.io docker.io hub.docker.com conda.anaconda.org anaconda.org
  storage.googleapis.com s3.amazonaws.com drive.google.com docs.google.com sourceforge.net discord.gg`.split(/\s+/),
);

// -c conda-forge, after "conda install"
const CONDA_CHANNEL = /\s(?:-c|--channel)[ =]([a-z][\w-]{1,60})|\s([a-z][\w-]{1,60})::\w/g;
// ppa:deadsnakes/ppa
const PPA = /\bppa:([\w.-]{1,60})/g;
// docker run, up to the end of that command
const DOCKER_COMMAND = /\b(?:docker|podman) (?:run|pull) [^`;&|]{1,400}/g;
// nvidia/cuda:12.4, with a space on either side, unlike the ./data:/data of a volume
const DOCKER_IMAGE = / ([a-z\d][\w-]{1,60})\/[\w.-]{1,80}(?::[\w.-]{1,80})?(?= |$)/;

/** The hardware makers' and distributions' own places on shared hosts, which the catalogue's links may not name. */
const WELL_KNOWN = [
  ...["nvidia", "rocm", "pytorch", "tensorflow", "intel"].map((owner) => `docker.io/${owner}`),
  ...["conda-forge", "defaults", "nvidia", "pytorch"].map((owner) => `conda.anaconda.org/${owner}`),
  "pypi.org",
  "download.pytorch.org",
  "huggingface.co",
];

/** The address's host, followed on a shared host by its owner. Null for a word that is no address. */
function originOf(word: string): string | null {
  const text = word.replace(END_PUNCTUATION, "");
  if (HOSTLESS.test(text)) return text;
  const scheme = LOCAL_PATH.test(text) ? undefined : SCHEME.exec(text)?.[0];
  const [authority = "", ...path] = text.slice(scheme?.length).split(PATH_BREAK);
  // git@github.com:acme/rocket has its owner after the colon.
  const [name = "", afterColon = ""] = authority.slice(authority.lastIndexOf("@") + 1).split(":");
  const host = name.startsWith("www.") ? name.slice("www.".length) : name;
  const isDomain = DOMAIN.test(host) && (COMMON_DOMAIN.test(host) || (path.length > 0 && !FILE_NAME.test(host)));
  // Four numbers alone may be a version, as in "cuDNN 9.1.0.70".
  const isIp = IPV4.test(host) && (path.length > 0 || afterColon !== "");
  if (host === "" || LOCAL.test(host) || !(scheme || isDomain || isIp || name !== host)) return null;
  if (!SHARED_HOSTS.has(host)) return host;
  const owner = Number.isNaN(Number(afterColon)) ? afterColon : path[0];
  // A browser resolves "..", which leads to another owner.
  return path.some((part) => part === ".." || part.includes("%2e")) ? text : owner ? `${host}/${owner}` : host;
}

/** A conda channel, a PPA or an image on Docker Hub is an address too, although it names no host. */
function impliedOrigins(text: string): string[] {
  const channels = text.includes("conda ") || text.includes("mamba ") ? [...text.matchAll(CONDA_CHANNEL)] : [];
  const images = (text.match(DOCKER_COMMAND) ?? []).flatMap((command) => DOCKER_IMAGE.exec(command)?.[1] ?? []);
  return [
    ...channels.map(([, option, prefix]) => `conda.anaconda.org/${option ?? prefix}`),
    ...[...text.matchAll(PPA)].map(([, owner]) => `launchpad.net/${owner}`),
    ...images.map((owner) => `docker.io/${owner}`),
  ];
}

/** The origin of each address in a text: its host, followed on a shared host by its owner. */
export function originsIn(text: string): string[] {
  const lower = text.toLowerCase();
  return [
    ...lower.split(WORD_BREAK).flatMap((word) => (word.length > 3 && originOf(word)) || []),
    ...impliedOrigins(lower),
  ];
}

/** Where a project publishes: under its owner's and its own name, and wherever its official images are. */
export function projectOrigins({ repo, images }: Project): string[] {
  const names = repo?.toLowerCase().split("/") ?? [];
  const homes = [
    ...names.slice(0, 1).flatMap((owner) => [`github.com/${owner}`, `ghcr.io/${owner}`]),
    ...names.map((name) => `docker.io/${name}`),
  ];
  return [...homes, ...images.flatMap((image) => originsIn(`docker pull ${image}`))];
}

/** A shared host with no owner, as in "log in at huggingface.co", is vouched for by any address on it. */
export function isVouchedFor(origin: string, vouched: readonly string[]): boolean {
  return vouched.some((known) => known === origin || known.startsWith(`${origin}/`));
}

const originsByCatalog = new WeakMap<Catalog, readonly string[]>();

/** The origins of every link in the signatures, the repository's own included. */
export function catalogOrigins(catalog: Catalog): readonly string[] {
  const known = originsByCatalog.get(catalog);
  if (known) return known;
  const texts = catalog.signatures
    .filter(isFault)
    .flatMap((signature) => [
      ...signature.links,
      signature.tracker ?? "",
      ...textsOf(signature).map(([, text]) => text),
    ]);
  const origins = [...new Set([...WELL_KNOWN, ...texts.flatMap(originsIn)])];
  originsByCatalog.set(catalog, origins);
  return origins;
}
