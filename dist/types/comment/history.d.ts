import type { Story } from "../advice/advice.js";
import type { Burst } from "../related/bursts.js";
export declare const OWN_BURST = "**This may be a regression.**";
export declare function burstNote({ reporters, hours, issues, withholdsBlame }: Burst): string;
export declare function relatedNote(story: Story): string;
