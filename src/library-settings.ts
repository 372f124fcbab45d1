// The library's `createSettings`. Its caller hands over the docs and templates that other front ends read on demand.
import * as z from "zod";
import * as base from "./config/settings.js";
import { readTemplates } from "./diagnose/report/templates.js";
import { openDocs } from "./project-docs/docs.js";

export interface SettingsSources extends base.SettingsSources {
  /** Troubleshooting pages, in Markdown or reStructuredText, with their paths from the repository's root. */
  readonly docs?: readonly base.SettingsFile[] | undefined;
  /** Issue templates, and forms if their paths end in `.yml` or `.yaml`. */
  readonly templates?: readonly base.SettingsFile[] | undefined;
}

const filesSchema = z.array(z.object({ path: z.string(), text: z.string() })).nullish();
const sourcesSchema = z.object({ docs: filesSchema, templates: filesSchema });

/** Throws an InputError for a bad config. A bad signature is skipped, and listed in `problems`. */
export function createSettings(sources: SettingsSources = {}): base.Settings {
  const settings = base.createSettings(sources);
  const { docs, templates } = sourcesSchema.parse(sources);
  return base.withProjectFiles(settings, {
    templateLines: readTemplates(templates ?? []),
    docs: docs && settings.config.docs ? openDocs(docs) : null,
  });
}
