import { expect, it } from "vitest";
import { findQuote } from "../../src/project-docs/quotes.js";
import { readDocs } from "../../src/project-docs/sections.js";

const anchorFor = (section, error, path = "faq.md") => {
  const heading = (name) => (path.endsWith(".rst") ? `${name}\n=====` : `# ${name}`);
  const text = [heading("Other"), "Nothing here.", heading("Found"), section].join("\n\n");
  return findQuote(structuredClone(readDocs([{ path, text }])), error)?.anchor ?? null;
};

it.each([
  ["If `Valve XXX is not open` appears, open it.", "Valve lox_3 is not open"],
  ["`cannot stage <path> for launch`", "OSError: cannot stage /srv/a b/c.bin for launch"],
  ["`tank %s has no fuel left (%d)`", "tank upper has no fuel left (12)"],
  ["`Failed to pin memory 0x...: Bad address`", "Failed to pin memory 0x7f00aa: Bad address [14]"],
  ["```\nRuntimeError: stage two was not built for torch==...\n```", "stage two was not built for torch==2.9.1."],
  ["```\n[2026-01-02 03:04:05] pad-1:77:77 [3] net.cc:33 NCCL WARN No gantry is free\n```", "No gantry is free"],
  [
    "`PAD WARN Error: failed to grow /dev/shm/a-1x to 4 bytes`",
    "PAD WARN Error: failed to grow /dev/shm/b-9z to 88 bytes",
  ],
  ['You may see "CUDA out of memory" here.', "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2 GiB"],
  ["**The gantry is not retracted**", "ValueError: the gantry is not retracted yet"],
  ["It says the gantry lock could not be released, and stops.", "RuntimeError: the gantry lock could not be released"],
  ["出现 `无法连接到元数据服务器` 时请重试。", "RuntimeError: 无法连接到元数据服务器"],
])("finds that %j quotes %j", (section, error) => {
  expect(anchorFor(section, error)).toBe("found");
});

it.each([
  ["`No such file or directory`", "FileNotFoundError: [Errno 2] No such file or directory: 'a.json'"],
  [
    "`FileNotFoundError: [Errno 2] No such file or directory: '<path>'`",
    "FileNotFoundError: [Errno 2] No such file or directory: 'a'",
  ],
  ["`pin_page failed: No space left on device`", "save_plan failed: No space left on device"],
  ["`unlink <path> failed, error: No such file or directory`", "No such file or directory"],
  ["`ModuleNotFoundError: No module named 'XXX'`", "ModuleNotFoundError: No module named 'fuel'"],
  ["`ModuleNotFoundError: No module named 'tank'`", "ModuleNotFoundError: No module named 'fuel'"],
  ["`IndexError: list index out of range`", "IndexError: list index out of range"],
  ["`pump stopped with error 12`", "pump stopped with error 13"],
  ["Set `PAD_DEBUG=INFO`.", "launch aborted (run with PAD_DEBUG=INFO for details)"],
  ["`pip install rocket --upgrade`", "The gimbal is too old for this booster. Run pip install rocket --upgrade"],
  ["<!-- the gantry lock could not be released -->", "the gantry lock could not be released"],
])("does not take %j for a quote of %j", (section, error) => {
  expect(anchorFor(section, error)).toBeNull();
});

it.each([".. code:: shell\n\n PAD WARN Valve 'XXX' is not open", "You may see ``Valve <name> is\nnot open`` here."])(
  "finds a quote in the reStructuredText %j",
  (section) => {
    expect(anchorFor(section, "PAD WARN Valve 'lox' is not open", "faq.rst")).toBe("found");
  },
);

it("knows a bare code only on a page of error codes", () => {
  const table = "| Value | Meaning |\n| --- | --- |\n| NO_FREE_PAD (-200) | All are taken |";
  expect(anchorFor(table, "put failed: NO_FREE_PAD", "error-codes.md")).toBe("found");
  expect(anchorFor(table, "put failed: no_free_pad", "error-codes.md")).toBeNull();
  expect(anchorFor(table, "put failed: NO_FREE_PAD")).toBeNull();
});

it("prefers the section that quotes more of the error", () => {
  const text = "# Any\n`Failed to pin gantry`\n# Exact\n`Failed to pin gantry XXX: Bad address`";
  expect(findQuote(readDocs([{ path: "faq.md", text }]), "Failed to pin gantry 4: Bad address").anchor).toBe("exact");
});
