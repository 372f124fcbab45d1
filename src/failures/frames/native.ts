import type { Frame } from "../failure.js";
import { frameAt } from "./frame.js";

// frame #2: c10::cuda::check(int) + 0x118 (0x7f12 in /lib/libc10_cuda.so)
const C10 = /^frame #\d{1,4}: (.{1,1000}) \+ 0x[\da-f]{1,16} \(0x[\da-f]{1,16} in ([^()]{1,400})\)/;
// "#3  0x00007f12 in run (n=1) at src/main.c:12", "#0 0x4f5b in run /src/main.c:12:5"
const GDB = /^#\d{1,4} {1,4}(?:0x[\da-f]{1,16} (?:in )?)?([^ (]{0,300})/;
// "at src/main.c:12", "from /lib/libc.so.6", "(/lib/libc.so.6+0x29d90)"
const GDB_PLACE = /[ (]([^ ():]{1,400})(?::(\d{1,8})(?::\d{1,4})?|\+0x[\da-f]{1,16}\))?$/;
// "/lib/libggml.so(ggml_abort+0x136)[0x7f12]", " 2 0x0001 /lib/libucs.so.0(handler+0x2a) [0x7f12]"
const BACKTRACE =
  /^(?:\[? ?\d{1,3}\]? {1,3})?([^ ()]{1,400})(?: [\w.*:]{1,60}:\d{1,5}(?: \[\w{1,20}\])?)?\(([\w.]{0,400})\+0x[\da-f]{1,16}\) ?\[0x/;
// frame #1: 0x0000000100003f4c grid`place(n=1) at grid.c:12:5
const LLDB = /^(?:\* )?frame #\d{1,4}: 0x[\da-f]{1,16} ([^ `]{1,200})`([^ (]{1,300})/;
// "7  GridKit   0xbd68 Grid.place(tile:) + 93 (Grid.swift:93)"
const APPLE =
  /^\d{1,4}\s{1,8}([\w.+-]{1,80})\s{1,60}0x[\da-f]{1,16} (.{1,300}?)(?: \+ \d{1,12})?(?: \(([\w+-]{1,80}\.\w{1,5}):(\d{1,8})\))?$/;
// "#00 pc 0004f1c4  /data/app/libgrid.so (grid::place(int)+36)"
const ANDROID = /^#\d{1,3} {1,3}pc (?:0x)?[\da-f]{4,16} {1,4}(\S{1,400})(?: \((?!BuildId|offset)([^(+]{1,200}))?/;
// @     0x7f12  google::LogMessage::Fail()
const GLOG = /^@ {1,12}0x[\da-f]{1,16} {1,4}(.{1,300})/;

/** A frame of compiled code, as debuggers, sanitizers, crash handlers and the crash reports of Apple and Android print it. */
export function nativeFrameOf(text: string): Frame | null {
  const c10 = C10.exec(text);
  if (c10) return frameAt(c10[2], undefined, c10[1]?.slice(0, 200));
  const lldb = LLDB.exec(text);
  if (lldb) {
    const place = GDB_PLACE.exec(text.slice(-420));
    return frameAt(place?.[1] ?? lldb[1], place?.[2], lldb[2]);
  }
  const android = ANDROID.exec(text);
  if (android) return frameAt(android[1], undefined, android[2]);
  const apple = APPLE.exec(text);
  if (apple) return frameAt(apple[3] ?? apple[1], apple[4], apple[2]);
  const gdb = GDB.exec(text);
  if (gdb && (text.includes("0x") || text.includes(" at "))) {
    const place = GDB_PLACE.exec(text.slice(-420));
    return frameAt(place?.[1], place?.[2], gdb[1]);
  }
  const backtrace = BACKTRACE.exec(text);
  if (backtrace) return frameAt(backtrace[1], undefined, backtrace[2]);
  const glog = GLOG.exec(text);
  return glog && frameAt("", undefined, glog[1]);
}
