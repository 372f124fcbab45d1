import { expect, test } from "vitest";
import { lookUp } from "../../../src/catalog/text/table.js";

const tables = {
  all: {
    "numa.h": { apt: "libnuma-dev", dnf: "numactl-devel", brew: "b", winget: "w", conda: "libnuma" },
    "libssl.so": { apt: "libssl-dev" },
    "libssl.so.1.1": { apt: "libssl1.1" },
    cv2: { pip: "opencv-python", apt: "python3-opencv" },
    "google.protobuf": { pip: "protobuf" },
    ninja: { apt: "ninja-build" },
  },
};

test.each([
  ["/usr/lib/libssl.so.3", "libssl-dev"],
  ["libssl.so.1.1", "libssl1.1"],
  ["ssl", "libssl-dev"],
  ["cv2.typing", "opencv-python"],
  ["google.protobuf.message", "protobuf"],
  ["/usr/bin/ninja", "ninja-build"],
  ["google.cloud", undefined],
  ["vendor/numa.h", undefined],
  ["constructor", undefined],
])("%s comes from %s", (key, expected) => {
  expect(lookUp(tables, "all", key, {})?.package).toBe(expected);
});

test.each([
  ["numa.h", {}, "sudo apt-get install libnuma-dev"],
  ["numa.h", { distro: "rhel" }, "sudo dnf install numactl-devel"],
  ["numa.h", { distro: "ubuntu", container: "docker" }, "apt-get install libnuma-dev"],
  ["numa.h", { os: "macos" }, "brew install b"],
  ["numa.h", { os: "windows" }, "winget install w"],
  ["numa.h", { os: "bsd" }, undefined],
  ["numa.h", { distro: "alpine" }, undefined],
  ["numa.h", { distro: "suse" }, undefined],
  ["numa.h", { distro: "suse", installer: "conda" }, "conda install -c conda-forge libnuma"],
  ["cv2", { distro: "ubuntu" }, "python -m pip install opencv-python"],
  ["cv2", { installer: "uv" }, "uv pip install opencv-python"],
])("%s on %j is installed by %s", (key, facts, expected) => {
  expect(lookUp(tables, "all", key, facts)?.install).toBe(expected);
});
