// Writes NAME.br for each NAME in the given folder. Python has no Brotli of its own.
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress } from "node:zlib";

const folder = process.argv[2];
const waiting = (await readdir(folder)).map((name) => join(folder, name)).values();

async function work() {
  for (const file of waiting) {
    await writeFile(`${file}.br`, await promisify(brotliCompress)(await readFile(file)));
  }
}

await Promise.all([work(), work(), work(), work()]);
