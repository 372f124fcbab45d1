import { type Terminal, tell } from "../../terminal/terminal.js";

/** A bar on standard error, drawn only on a terminal. */
export interface Progress {
  /** `share` runs from 0 to 1. */
  show(share: number, status: string): void;
  /** Prints a line that stays, terminal or not. */
  say(message: string): void;
  hide(): void;
}

export async function createProgress(terminal: Terminal): Promise<Progress> {
  const { stderr } = terminal;
  if (!stderr.isTTY) return { show() {}, say: (message) => tell(terminal, message), hide() {} };
  const { SingleBar, Presets } = (await import("cli-progress")).default;
  const bar = new SingleBar(
    { stream: stderr, format: "{bar} {status}", barsize: 24, clearOnComplete: true, linewrap: true },
    Presets.shades_classic,
  );
  let shown = false;
  function hide(): void {
    if (shown) bar.stop();
    shown = false;
  }
  return {
    show(share, status) {
      if (shown) bar.update(share, { status });
      else bar.start(1, share, { status });
      shown = true;
    },
    say(message) {
      hide();
      tell(terminal, message);
    },
    hide,
  };
}
