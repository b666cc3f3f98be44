// Writes each font file that the given style sheet names. A "-subset" file is cut down to its
// unicode-range, which halves what the first visit downloads.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import subsetFont from "subset-font";

const sheet = pathToFileURL(process.argv[2]);
const FACE = /url\("(.*\/([a-z-]+?)(-subset)?\.woff2)"\);\s+unicode-range:([^;]+);/g;

function characters(ranges) {
  let text = "";
  for (const [, first, last = first] of ranges.matchAll(/U\+(\w+)(?:-(\w+))?/g)) {
    for (let code = parseInt(first, 16); code <= parseInt(last, 16); code++) {
      text += String.fromCodePoint(code);
    }
  }
  return text;
}

for (const [, path, script, isSubset, ranges] of (await readFile(sheet, "utf8")).matchAll(FACE)) {
  const source = `@fontsource/nunito/files/nunito-${script}-700-normal.woff2`;
  let font = await readFile(new URL(import.meta.resolve(source)));
  if (isSubset) {
    const options = { targetFormat: "woff2", keepFeatures: ["kern"], noHinting: true };
    font = await subsetFont(font, characters(ranges), options);
  }
  const target = new URL(path, sheet);
  await mkdir(new URL(".", target), { recursive: true });
  await writeFile(target, font);
}
