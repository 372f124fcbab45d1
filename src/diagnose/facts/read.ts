import type { Facts } from "../../catalog/facts.js";
import type { Line } from "../../log/line.js";
import { isBare } from "../report/line-window.js";
import { readBanners, readMentions } from "./banners.js";
import { readFields, readTorchBuild } from "./fields.js";
import { type Found, learn } from "./found.js";
import { computeCapabilityOf } from "./gpu.js";
import { readHost } from "./host.js";
import { readLaunch } from "./launch.js";
import { readPackages } from "./packages.js";
import { readPaths } from "./paths.js";

/** The oldest Linux driver branch that supports each CUDA release, newest first. */
const DRIVER_BRANCHES: readonly (readonly [branch: number, cuda: string])[] = [
  [590, "13.1"],
  [580, "13.0"],
  [575, "12.9"],
  [570, "12.8"],
  [560, "12.6"],
  [555, "12.5"],
  [550, "12.4"],
  [545, "12.3"],
  [535, "12.2"],
  [530, "12.1"],
  [525, "12.0"],
  [520, "11.8"],
  [515, "11.7"],
  [510, "11.6"],
  [495, "11.5"],
  [470, "11.4"],
  [465, "11.3"],
  [460, "11.2"],
  [455, "11.1"],
  [450, "11.0"],
  [440, "10.2"],
  [418, "10.1"],
];
const NEWEST_KNOWN_BRANCH = 590;

function cudaOfDriver(driver: string): string | undefined {
  const installed = Number.parseInt(driver, 10);
  if (installed > NEWEST_KNOWN_BRANCH) return undefined;
  return DRIVER_BRANCHES.find(([branch]) => installed >= branch)?.[1];
}

/** What the lines show of the reporter's machine. Where sources disagree, the more deliberate one wins. */
export function readFacts(lines: readonly Line[]): Facts {
  const bare = lines.filter(isBare);
  const packages = readPackages(bare);
  const known: Found = {};
  learn(known, readFields(bare));
  learn(known, readBanners(lines));
  learn(known, readTorchBuild(packages.get("torch") ?? ""));
  learn(known, readPaths(lines, bare));
  const mentioned = readMentions(bare);
  learn(known, known.os === undefined || known.os === mentioned.os ? mentioned : { ...mentioned, distro: undefined });
  learn(known, readHost(lines, known));
  learn(known, readLaunch(known.command));
  learn(known, {
    driverCuda: cudaOfDriver(known.driver ?? ""),
    computeCapability: computeCapabilityOf(known.gpu ?? ""),
  });
  return packages.size === 0 ? known : { ...known, packages: Object.fromEntries(packages) };
}
