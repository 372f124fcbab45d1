import { expect, test } from "vitest";
import { failuresIn, rootsIn } from "./samples.js";

const IMPORT = "ImportError: cannot import name 'Tile' from 'grid'";

test.each([
  [`照着文档装好了，启动的时候出现 ：${IMPORT}，请问怎么解决？`, IMPORT],
  [`起動すると${IMPORT}が表示されます。`, IMPORT],
  [`실행하면 ${IMPORT} 오류가 발생합니다`, IMPORT],
  [`При запуске получаю ошибку ${IMPORT} и всё падает.`, IMPORT],
  [`Beim Starten kommt der Fehler ${IMPORT} und dann nichts mehr.`, IMPORT],
  [`Al ejecutar el ejemplo sale ${IMPORT}, pero ayer funcionaba.`, IMPORT],
  [`Ao iniciar o servidor recebo: ${IMPORT}`, IMPORT],
  [`Saat menjalankan contoh muncul ${IMPORT}`, IMPORT],
  [`After the upgrade I get ${IMPORT} when I start it.`, IMPORT],
  [`It stops with \`${IMPORT}\` every time.`, IMPORT],
  [`It stops with "${IMPORT}". Any idea?`, IMPORT],
  ["I get 'error: the side of 'tile' is negative' on start.", "error: the side of 'tile' is negative"],
  [`I ran it as *** and got "${IMPORT}" and then nothing.`, IMPORT],
  ["编译的时候提示 sh: 1: nvcc: not found 怎么办", "sh: 1: nvcc: not found"],
  ["训练到一半就 CUDA out of memory 了", "CUDA out of memory"],
  ["Je lance le script et j'obtiens « No space left on device » à chaque fois.", "No space left on device"],
  ["I get this error: the grid key must be 32 bytes long", "the grid key must be 32 bytes long"],
  ["运行报错 ImportError: DLL load failed: 找不到指定的模块", "ImportError: DLL load failed: 找不到指定的模块"],
  [
    "启动报错：FileNotFoundError: No such file: '/数据/模型.bin'，求助",
    "FileNotFoundError: No such file: '/数据/模型.bin'",
  ],
])("the root of %j is its error alone", (sentence, root) => expect(rootsIn(sentence)).toEqual([root]));

test("a program's own words in front of an error stay", () => {
  const line = "placing failed with error: KeyError: 'side'";
  expect(rootsIn(`\`\`\`\n${line}\n\`\`\``)).toEqual([line]);
});

test("the whole sentence stays near the root, for signatures' conditions", () => {
  const sentence = `On a machine with no GPU I get \`${IMPORT}\`.`;
  expect(failuresIn(sentence)[0].nearby).toContain(sentence);
});
