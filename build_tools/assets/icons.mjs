// Usage: node icons.mjs RENDERER_FOLDER OUT_FOLDER SIZE... < picture.svg

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [renderer, out, ...sizes] = process.argv.slice(2);
const { initWasm, Resvg } = await import(pathToFileURL(join(renderer, "index.mjs")).href);
await initWasm(readFileSync(join(renderer, "index_bg.wasm")));

const picture = readFileSync(0, "utf8");
for (const size of sizes) {
  const drawing = new Resvg(picture, { fitTo: { mode: "width", value: Number(size) } });
  writeFileSync(join(out, `icon-${size}.png`), drawing.render().asPng());
}
