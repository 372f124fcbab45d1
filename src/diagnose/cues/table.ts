import type { WordedCue } from "./cue.js";
import { FIRM_CUES } from "./firm.js";
import { SLIGHT_CUES } from "./slight.js";
import { STRONG_CUES } from "./strong.js";
import { WEAK_CUES } from "./weak.js";

/** To add a cue, add an entry to the file for its effect, and a row to `docs/blame.md`. */
export const CUES: readonly WordedCue[] = [...STRONG_CUES, ...FIRM_CUES, ...WEAK_CUES, ...SLIGHT_CUES];
