import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { afterAll, beforeEach, describe, expect, it } from "vitest";
import { findLogLinks } from "../../../src/diagnose/report/log-links.js";
import { fetchLogFiles } from "../../../src/github/read/attachments.js";

async function listen() {
  const site = { routes: new Map(), requests: [], origin: "" };
  const server = createServer((request, response) => {
    site.requests.push(request);
    const answer = site.routes.get(request.url);
    if (typeof answer === "function") answer(response);
    else response.writeHead(answer === undefined ? 404 : 200).end(answer);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.origin = `http://127.0.0.1:${server.address().port}`;
  afterAll(() => server.close().closeAllConnections());
  return site;
}

const [github, storage, stranger] = [await listen(), await listen(), await listen()];
beforeEach(() => {
  for (const site of [github, storage, stranger]) Object.assign(site, { routes: new Map(), requests: [] });
});

const read = (text, options = {}) =>
  fetchLogFiles(text, { apiUrl: `${github.origin}/api/v3`, origins: [storage.origin], ...options });
const redirect = (location) => (response) => response.writeHead(302, { location }).end();
function attach(name, answer) {
  github.routes.set(`/user-attachments/files/1/${name}`, answer);
  return `[${name}](${github.origin}/user-attachments/files/1/${name})`;
}

describe("attachments", () => {
  it("reads plain, gzipped and UTF-16 files, each once", async () => {
    const links = [
      attach("a.log", "one"),
      attach("b.log.gz", gzipSync("two")),
      attach("c%20d.txt", Buffer.from("\ufeffthree", "utf16le")),
    ];
    expect(await read([...links, links[0]].join("\n"))).toEqual({
      files: [
        { name: "a.log", text: "one" },
        { name: "b.log.gz", text: "two" },
        { name: "c d.txt", text: "three" },
      ],
      unread: [],
    });
  });

  it("keeps a log that has a few bad bytes", async () => {
    const { files } = await read(attach("a.log", Buffer.from("a line\0 with \xff in it", "latin1")));
    expect(files[0].text).toBe("a line\0 with \ufffd in it");
  });

  it("follows a redirect to an allowed host, and sends no credentials", async () => {
    storage.routes.set("/signed", "log");
    expect((await read(attach("a.log", redirect(`${storage.origin}/signed`)))).files).toHaveLength(1);
    const headers = [...github.requests, ...storage.requests].map((request) => request.headers);
    expect(headers.map(({ authorization, cookie }) => authorization ?? cookie)).toEqual([undefined, undefined]);
  });

  it("never asks another host, by link or by a later redirect", async () => {
    storage.routes.set("/hop", redirect(`${stranger.origin}/a.log`));
    const result = await read(
      `${attach("a.log", redirect(`${storage.origin}/hop`))} ${stranger.origin}/user-attachments/files/1/b.log`,
    );
    expect(result).toEqual({ files: [], unread: [{ source: "a.log", reason: "it is not on one of GitHub's hosts" }] });
    expect(stranger.requests).toEqual([]);
  });

  const endless = (response) => {
    const pour = () => response.write(Buffer.alloc(2 ** 16, "a"), (error) => error || pour());
    pour();
  };
  const bomb = gzipSync(Buffer.alloc(26 * 2 ** 20));
  it.each([
    ["a.log", undefined, "it is private or has been deleted"],
    ["a.log", (response) => response.writeHead(503).end(), "status 503"],
    ["a.log", (response) => response.writeHead(200, { "content-type": "text/html" }).end("Sign in"), "a web page"],
    ["a.log", (response) => response.destroy(), "the download failed"],
    ["a.log", redirect("a.log"), "redirects too many times"],
    ["a.log", endless, "larger than 25 MB"],
    ["a.log", (response) => response.writeHead(200, { "content-encoding": "gzip" }).end(bomb), "larger than 25 MB"],
    ["a.log.gz", bomb, "unpacks to more than 25 MB"],
    ["a.log.gz", gzipSync(gzipSync("twice")), "not a text file"],
    ["a.log.gz", gzipSync("cut short").subarray(0, 15), "not a whole gzip file"],
    ["a.txt", Buffer.alloc(99), "not a text file"],
    ["logs.zip", "PK", "archives are not opened"],
  ])("says why %s was not read: case %#", async (name, answer, reason) => {
    const result = await read(`${attach(name, answer)} ${attach("next.log", "fine")}`);
    expect(result.unread).toEqual([{ source: name, reason: expect.stringContaining(reason) }]);
    expect(result.files).toEqual([{ name: "next.log", text: "fine" }]);
  });

  it.each([
    [503, 2, 1],
    [429, 2, 1],
    [404, 1, 0],
  ])("after one %i, has asked %i times", async (status, requests, files) => {
    const link = attach("a.log", (response) =>
      response.writeHead(github.requests.length > 1 ? 200 : status).end("log"),
    );
    expect((await read(link)).files).toHaveLength(files);
    expect(github.requests).toHaveLength(requests);
  });

  it("gives up on a download that stalls", async () => {
    const { unread } = await read(
      attach("a.log", (response) => response.write("a")),
      { timeLimitMs: 50 },
    );
    expect(unread[0].reason).toBe("the download took too long");
  });

  it("reads five files of an issue, over all its posts", async () => {
    const seen = new Set();
    const links = Array.from({ length: 8 }, (_, n) => attach(`${n}.log`, "log"));
    expect((await read(links.slice(0, 3).join(" "), { seen })).files).toHaveLength(3);
    const { files, unread } = await read(links.join(" "), { seen });
    expect(files.map(({ name }) => name)).toEqual(["3.log", "4.log"]);
    expect(unread).toEqual([{ source: "5.log and 2 more", reason: "only the first 5 files of an issue are read" }]);
    expect(github.requests).toHaveLength(5);
  });
});

describe("gists", () => {
  const ID = "0123456789abcdef0123";
  const link = `${github.origin}/gist/someone/${ID}#file-server-log`;

  it("reads the logs, whole, and leaves the scripts", async () => {
    const files = {
      "repro.py": { raw_url: `${storage.origin}/repro`, content: "raise Error" },
      "client.txt": { raw_url: `${storage.origin}/client`, content: "short" },
      "server.log": { raw_url: `${storage.origin}/server`, content: "lo", truncated: true },
    };
    github.routes.set(`/api/v3/gists/${ID}`, JSON.stringify({ files }));
    storage.routes.set("/server", "long");
    expect((await read(link)).files).toEqual([
      { name: "client.txt", text: "short" },
      { name: "server.log", text: "long" },
    ]);
  });

  it("falls back on the raw address when the listing is refused", async () => {
    github.routes.set(`/gist/someone/${ID}/raw`, "log");
    expect((await read(link)).files).toEqual([{ name: "gist 0123456", text: "log" }]);
  });
});

// Parsing only: nothing here is fetched.
it.each([
  ["see https://github.com/user-attachments/files/1/run.log.", ["run.log"]],
  ['<a href="https://github.com/acme/rocket/files/2/out.txt?x=1">', ["out.txt"]],
  ["https://gist.github.com/someone/0123456789abcdef0123/", ["gist 0123456"]],
  ["https://gist.githubusercontent.com/someone/0123456789abcdef0123/raw/ff/%zz.log", ["%zz.log"]],
  ["https://github.com/user-attachments/files/1/repro.tar.gz https://github.com/user-attachments/assets/1-2", []],
  ["https://github.com.example/user-attachments/files/1/a.log http://github.com/user-attachments/files/1/a.log", []],
  ["https://github.com/acme/rocket/blob/main/CMakeLists.txt https://:99999/x", []],
])("finds the log links in %s", (text, names) => {
  expect(findLogLinks(text).map(({ name }) => name)).toEqual(names);
});
