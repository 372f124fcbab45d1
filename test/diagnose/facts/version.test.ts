import { expect, it } from "vitest";
import { readFacts } from "../../../src/diagnose/facts/read.js";
import { withProjectVersion } from "../../../src/diagnose/facts/version.js";
import { inferProject } from "../../../src/diagnose/ownership/project.js";
import { readLog } from "../../../src/log/read.js";

function versionIn(body, title = "") {
  const { lines } = readLog(body);
  const project = inferProject("acme/rocket", { images: ["ghcr.io/acme/launchpad"] });
  return withProjectVersion(readFacts(lines), project, lines, title).project;
}

it.each([
  ["I am on Rocket v1.5.0 with torch 2.4.0.", "1.5.0"],
  ["My `rocket` version is 1.5.0", "1.5.0"],
  ["I am using version 1.5.0 of rocket.", "1.5.0"],
  ["docker run --gpus all acme/rocket:v1.5.0.post2-cu124 serve", "1.5.0.post2"],
  ["```\nimage: ghcr.io/acme/launchpad:1.5.0-rocm6.3.0\n```", "1.5.0"],
  ['pip install "rocket[all]==1.5.0rc1" torch==2.4.0', "1.5.0rc1"],
  ["npm install rocket@1.5.0", "1.5.0"],
  ["Successfully installed rocket-1.5.0", "1.5.0"],
  ["git clone -b v1.5.0 https://github.com/acme/rocket.git", "1.5.0"],
  ["```\nName: torch\nVersion: 2.4.0\nName: rocket\nVersion: 1.5.0\n```", "1.5.0"],
  ["### Version\n\n1.5.0\n\n### Python version\n\n3.12.1", "1.5.0"],
  ["- **Rocket**: v1.5.0\n\nI once had rocket 1.2.0 too.", "1.5.0"],
  ["It does not work with rocket 1.5.0, but rocket 1.4.0 worked fine.", "1.5.0"],
  ["```\nrocket==1.5.1\n```\nI pulled acme/rocket:v1.5.0", "1.5.1"],
  ["I upgraded from rocket 0.3.5 to 0.3.7 and get this.", "0.3.7"],
  ["I updated rocket from v0.3.5 to v0.3.7 yesterday.", "0.3.7"],
  ["It broke when I went rocket 0.3.5 -> 0.3.7.", "0.3.7"],
  ["我把 rocket 从 0.3.5 升级到 0.3.7 之后报错", "0.3.7"],
  ["Working machine:\n```\nrocket==0.3.5\n```\nFailing machine:\n```\nrocket==0.3.7\n```", "0.3.7"],
])("takes the project's version from %j", (body, version) => {
  expect(versionIn(body)).toBe(version);
});

it("takes it from the title", () => {
  expect(versionIn("It stops.", "[Bug] Crash in v1.5.0")).toBe("1.5.0");
});

it.each([
  "I tried rocket 1.4.0 and rocket 1.5.0.",
  "It fails since I upgraded from rocket 0.3.5.",
  "We were on rocket 0.3.5 for a year.",
  "I was on rocket 0.3.5 and then took the latest.",
  "I downgraded from rocket 0.3.7 to 0.3.5, which helps.",
  "```\nrocket==0.3.5\n```\nand on the other one\n```\nrocket==0.3.7\n```",
  "It worked in rocket 1.4.0.",
  'pip install "rocket[all]>=1.5.0"',
  "ImportError: this plug-in requires rocket 1.5.0",
  "docker run acme/rocket-router:v0.2.3",
  "I have Docker version 27.2.0 and torch v2.4.0 on this machine.",
  "I use version 2.4.0 of torch here.",
  "See https://github.com/acme/rocket/blob/v1.5.0/a.py for the code that I mean.",
  "I start rocket 10.0.0.1 as the host.",
  "- Rocket: 1.5.0 (built from main)",
  "git clone -b v2.4.0 https://github.com/other/torch.git",
])("finds none in %j", (body) => {
  expect(versionIn(body)).toBeUndefined();
});
