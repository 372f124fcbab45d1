import type { Brief } from "../advice/brief.js";
import type { Frame } from "../failures/failure.js";
import { quote } from "./finding.js";
import { code, paragraphs } from "./markdown.js";

export const BRIEF_HEADING = "**The report in brief**";

const PATH_PARTS = 3;
const MAX_COMMAND_LENGTH = 400;

/** The start of a path is the reporter's, and tells a maintainer nothing. */
function placeOf({ file, line }: Frame): string {
  const path = file.replaceAll("\\", "/").split("/").slice(-PATH_PARTS).join("/");
  return line === null ? path : `${path}:${line}`;
}

function frameLine(frame: Frame, url: string | null): string {
  const place = code(placeOf(frame));
  return `${url === null ? place : `[${place}](${url})`}${frame.function ? ` in ${code(frame.function, 100)}` : ""}`;
}

/** A line for each thing that the report shows. */
export function briefNote(brief: Brief): string {
  const { frame, frameUrl, version, latestRelease, hardware, model, command } = brief;
  const latest = latestRelease === null ? "" : ` (the latest release is ${code(latestRelease)})`;
  const rows = [
    frame && `**Where:** ${frameLine(frame, frameUrl)}`,
    version && `**Version:** ${code(version)}${latest}`,
    hardware && `**Hardware:** ${code(hardware)}`,
    model && `**Model:** ${code(model)}`,
    command && `**Command:** ${code(command, MAX_COMMAND_LENGTH)}`,
  ];
  return paragraphs([BRIEF_HEADING, quote(brief), rows.flatMap((row) => (row ? `- ${row}` : [])).join("\n")]);
}
