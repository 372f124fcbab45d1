import type { Story } from "../advice/advice.js";
export declare function requestNote(story: Story): string;
