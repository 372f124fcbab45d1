import fc from "fast-check";
import { expect, it } from "vitest";
import { markerLine, readMarker, withMarker } from "../../src/comment/marker.js";
import { readCommand } from "../../src/lifecycle/command.js";

it("keeps any label's name inside one HTML comment", () => {
  const name = fc.string({ unit: fc.constantFrom("-", ">", "<!--", "-->", "\n", '"', "\\", "é") });
  const property = fc.property(fc.array(name), (labels) => {
    const claims = { verdict: "usage", signatures: [], suggestClose: false, labels, declined: labels };
    const body = withMarker("Text", claims);
    expect(readMarker(body.replaceAll("\n", "\r\n"))).toMatchObject(claims);
    expect(body.indexOf("-->")).toBe(markerLine(body).length - 3);
  });
  fc.assert(property, { seed: 3 });
});

it("reads a marker of version 1, as it stands on existing issues", () => {
  const state =
    '{"version":1,"verdict":"usage","signatures":["a/b"],"suggestClose":true,"labels":["x"],"declined":[],"digest":"0"}';
  expect(readMarker(`<!-- traceback-triage ${state} -->\nText`)).toEqual(JSON.parse(state));
});

it.each([
  ["/triage", "rerun"],
  ["  /TRIAGE \r\nThe log is there now.", "rerun"],
  ["/triage wrong", "retract"],
  ["/triage wrong, the wheel is ours", "retract"],
  ["/triage accepted", null],
  ["/triage wrongly", null],
  ["/triaged", null],
  ["> /triage wrong", null],
  ["You can say\n/triage wrong", null],
])("takes %j for the command %s", (body, command) => {
  expect(readCommand(body)).toBe(command);
});
