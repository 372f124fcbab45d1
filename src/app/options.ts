import * as z from "zod";
import { type Endpoint, readEndpoint, VARIABLES } from "../model/endpoint.js";
import { ModelError } from "../model/error.js";
import { ESCAPING_ADVICE, isServerUrl } from "../network/url.js";
import { AppError } from "./errors.js";

const count = (fallback: number) => z.coerce.number().int().positive().default(fallback);
const DAY_SECONDS = 24 * 3600;
const seconds = (fallback: number, min = 0) => z.coerce.number().min(min).max(DAY_SECONDS).default(fallback);

// https
const WEB_PROTOCOL = /^https?$/;

const variablesSchema = z.object({
  APP_ID: z.coerce.number("must be the App's numeric id").int().positive(),
  WEBHOOK_SECRET: z.string().optional(),
  WEBHOOK_PATH: z.string().startsWith("/").default("/api/github/webhooks"),
  HOST: z.string().default("localhost"),
  PORT: z.coerce.number().int().min(0).max(65_535).default(3000),
  GITHUB_API_URL: z.url({ protocol: WEB_PROTOCOL, error: "must be an http(s) URL" }).optional(),
  GHE_HOST: z.string().optional(),
  GHE_PROTOCOL: z.enum(["http", "https"]).default("https"),
  REDIS_URL: z
    .string()
    .trim()
    .refine((url) => isServerUrl(url, "redis:", "rediss:"), `must be a redis:// or rediss:// URL; ${ESCAPING_ADVICE}`)
    .optional(),
  LOG_LEVEL: z.enum(["trace", "debug", "info", "warn", "error", "fatal"]).default("info"),
  LOG_FORMAT: z.enum(["json", "pretty"]).default("json"),
  LOG_MESSAGE_KEY: z.string().default("msg"),
  LOG_LEVEL_IN_STRING: z.string().optional(),
  TRACEBACK_TRIAGE_ROLE: z.enum(["all", "receiver", "worker"]).default("all"),
  TRACEBACK_TRIAGE_CONCURRENCY: count(16),
  TRACEBACK_TRIAGE_WRITE_INTERVAL_MS: z.coerce.number().min(0).default(1000),
  TRACEBACK_TRIAGE_QUEUE_LIMIT: count(10_000),
  TRACEBACK_TRIAGE_RETRY_SECONDS: seconds(2, 0.001),
  TRACEBACK_TRIAGE_LOCK_SECONDS: seconds(60, 1),
  TRACEBACK_TRIAGE_DRAIN_SECONDS: seconds(25),
  TRACEBACK_TRIAGE_SETTINGS_SECONDS: seconds(60, 0.001),
  TRACEBACK_TRIAGE_CATCH_UP_SECONDS: seconds(300, 0.1),
  TRACEBACK_TRIAGE_CATCH_UP_HOURS: z.coerce.number().min(0).max(720).default(72),
});

export type Environment = Readonly<Record<string, string | undefined>>;
export type Options = ReturnType<typeof readOptions>;

/** Compose files and .env templates pass an unset variable as an empty one. */
export function withoutBlanks(env: Environment): Record<string, string> {
  return Object.fromEntries(Object.entries(env).flatMap(([name, value]) => (value?.trim() ? [[name, value]] : [])));
}

/** Errors name the variable but never its value, which may be a secret. */
export function readOptions(env: Environment) {
  const { data: values, error } = variablesSchema.safeParse(withoutBlanks(env));
  if (!values) throw new AppError(error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`).join("; "));
  const role = values.TRACEBACK_TRIAGE_ROLE;
  if (role !== "all" && !values.REDIS_URL) throw new AppError(`TRACEBACK_TRIAGE_ROLE=${role} needs REDIS_URL`);
  // Without a secret Probot would accept whatever is signed with "development".
  if (role !== "worker" && (values.WEBHOOK_SECRET ?? "development") === "development") {
    throw new AppError("WEBHOOK_SECRET must be set, and not to Probot's default: anyone could forge a delivery");
  }
  const enterpriseUrl = values.GHE_HOST && `${values.GHE_PROTOCOL}://${values.GHE_HOST}/api/v3`;
  const baseUrl = values.GITHUB_API_URL ?? enterpriseUrl ?? "https://api.github.com";
  return {
    role,
    appId: values.APP_ID,
    webhookPath: values.WEBHOOK_PATH,
    host: values.HOST,
    port: values.PORT,
    baseUrl: baseUrl.endsWith("/") ? baseUrl.slice(0, -1) : baseUrl,
    redisUrl: values.REDIS_URL,
    log: {
      level: values.LOG_LEVEL,
      format: values.LOG_FORMAT,
      messageKey: values.LOG_MESSAGE_KEY,
      levelAsName: values.LOG_LEVEL_IN_STRING === "true",
    },
    concurrency: values.TRACEBACK_TRIAGE_CONCURRENCY,
    writeIntervalMs: values.TRACEBACK_TRIAGE_WRITE_INTERVAL_MS,
    queueLimit: values.TRACEBACK_TRIAGE_QUEUE_LIMIT,
    retryMs: Math.round(values.TRACEBACK_TRIAGE_RETRY_SECONDS * 1000),
    lockMs: Math.round(values.TRACEBACK_TRIAGE_LOCK_SECONDS * 1000),
    drainMs: Math.round(values.TRACEBACK_TRIAGE_DRAIN_SECONDS * 1000),
    settingsMs: Math.round(values.TRACEBACK_TRIAGE_SETTINGS_SECONDS * 1000),
    catchUpIntervalMs: Math.round(values.TRACEBACK_TRIAGE_CATCH_UP_SECONDS * 1000),
    catchUpWindowMs: Math.round(values.TRACEBACK_TRIAGE_CATCH_UP_HOURS * 3_600_000),
    model: readModel(env),
  } as const;
}

function readModel(env: Environment): Endpoint | null {
  const { url, model, key, seconds: wait } = VARIABLES;
  try {
    return readEndpoint({ url: env[url], model: env[model], key: env[key], seconds: env[wait] }, VARIABLES);
  } catch (error) {
    throw error instanceof ModelError ? new AppError(error.message) : error;
  }
}
