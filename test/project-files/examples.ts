// A small project's troubleshooting page and issue template, and reports that use them.
export const PAGE_PATH = "docs/troubleshooting.md";
export const PAGE = `# Troubleshooting

## Stuck valves

\`Valve XXX refused the purge sequence\` means that the tank is still cold. Warm it with \`widget preheat\`,
or follow https://valves.example.org/preheat.

## Missing compiler

You may see \`sh: 1: nvcc: not found\` in the slim image.
`;
export const SECTION_URL = `https://github.com/acme/widget/blob/HEAD/${PAGE_PATH}#stuck-valves`;

export const TEMPLATE_PATH = ".github/ISSUE_TEMPLATE/bug.md";
export const PLACEHOLDER = "RuntimeError: replace this sample line with your whole traceback";
export const TEMPLATE = `---\nname: Bug\n---\n### Log\n\n\`\`\`\n${PLACEHOLDER}\n\`\`\`\n`;

export const FILES = { [PAGE_PATH]: PAGE, [TEMPLATE_PATH]: TEMPLATE };

export const logged = (line) => `It stops at once.\n\n\`\`\`\n${line}\n\`\`\`\n`;
export const VALVE = logged("RuntimeError: Valve 7 refused the purge sequence");
/** Its only failure is the template's example. */
export const UNFILLED = `The dial is hard to read.\n\n### Log\n\n\`\`\`\n${PLACEHOLDER}\n\`\`\`\n`;
