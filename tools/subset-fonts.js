// Writes each font file that the given style sheet names. The name starts with the script of
// the source font, and the file is cut down to its unicode-range.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import subsetFont from "subset-font";

const sheet = pathToFileURL(process.argv[2]);
const FACE = /url\("(.*\/([a-z-]+)\.\w+\.woff2)"\);\s+unicode-range:([^;]+);/g;

function characters(ranges) {
  let text = "";
  for (const [, first, last = first] of ranges.matchAll(/U\+(\w+)(?:-(\w+))?/g)) {
    for (let code = parseInt(first, 16); code <= parseInt(last, 16); code++) {
      text += String.fromCodePoint(code);
    }
  }
  return text;
}

for (const [, path, script, ranges] of (await readFile(sheet, "utf8")).matchAll(FACE)) {
  const source = `@fontsource/nunito/files/nunito-${script}-700-normal.woff2`;
  const whole = await readFile(new URL(import.meta.resolve(source)));
  const options = { targetFormat: "woff2", keepFeatures: ["kern", "mark"], noHinting: true };
  const font = await subsetFont(whole, characters(ranges), options);
  const target = new URL(path, sheet);
  await mkdir(new URL(".", target), { recursive: true });
  await writeFile(target, font);
}
