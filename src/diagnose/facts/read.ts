import type { Facts } from "../../catalog/facts.js";
import type { Line } from "../../log/line.js";
import { isBare } from "../report/line-window.js";
import { readBanners, readMentions } from "./banners.js";
import { readFields, readTorchBuild } from "./fields.js";
import { settle } from "./found.js";
import { computeCapabilityOf } from "./gpu.js";
import { readHost } from "./host.js";
import { readLaunch } from "./launch.js";
import { readPackages } from "./packages.js";
import { readFramePaths, readPaths } from "./paths.js";
import { withoutWorkingMachines } from "./working.js";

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

/** What the lines show of the machine that fails. A fact that they disagree on is left out, unless the log decides it. */
export function readFacts(all: readonly Line[]): Facts {
  const lines = withoutWorkingMachines(all);
  const bare = lines.filter(isBare);
  const packages = readPackages(bare);
  // The most trusted source comes first.
  const sources = [
    readFramePaths(lines),
    readFields(bare),
    readBanners(lines),
    [readTorchBuild(packages.get("torch") ?? "")],
    [readPaths(lines, bare)],
    readMentions(bare),
  ];
  const settled = settle(sources);
  if (settled.os !== "linux") delete settled.distro;
  // Cards that differ may still have one vendor.
  const cards = settled.gpu ? [] : sources.flat().flatMap(({ gpu, gfx }) => (gpu || gfx ? { gpu, gfx } : []));
  const derived = {
    ...readHost(lines, [settled, ...cards]),
    ...readLaunch(settled.command),
    driverCuda: cudaOfDriver(settled.driver ?? ""),
    computeCapability: computeCapabilityOf(settled.gpu ?? ""),
  };
  const known = { ...Object.fromEntries(Object.entries(derived).filter(([, value]) => value)), ...settled };
  return packages.size === 0 ? known : { ...known, packages: Object.fromEntries(packages) };
}
