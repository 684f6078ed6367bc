// Bundles the page into src/blackace/web/bundle/, which is committed so that installing needs no
// Node. With --check it only says whether that folder is current.

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const WEB = fileURLToPath(new URL("../src/blackace/web/", import.meta.url));
const [MAIN, FOLDER] = [join(WEB, "main.js"), join(WEB, "bundle")];

// esbuild makes a chunk for each set of entry points that share code. When every module reaches
// main.js, all that the first page needs is one such chunk, and so one request.
const oneFirstChunk = {
  name: "one-first-chunk",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.js$/ }, ({ path }) => ({
      contents: `${readFileSync(path, "utf8")}\nimport ${JSON.stringify(MAIN)};`,
    })),
};

const { outputFiles, metafile } = await build({
  absWorkingDir: WEB,
  entryPoints: { entry: MAIN, main: join(WEB, "styles/all.css") },
  outdir: FOLDER,
  bundle: true,
  splitting: true,
  format: "esm",
  minify: true,
  charset: "utf8",
  lineLimit: 500,
  target: ["chrome70", "ios13"],
  // Both have these, though esbuild would avoid them for corner cases that the page stays clear of.
  supported: { destructuring: true, "dynamic-import": true },
  metafile: true,
  write: false,
  plugins: [oneFirstChunk],
});

const [first] = Object.entries(metafile.outputs).find(([, { inputs }]) => "main.js" in inputs);
const made = new Map(
  outputFiles
    .map(({ path, text }) => [basename(path), text.replaceAll(basename(first), "main.js")])
    .filter(([name]) => name !== "entry.js")
    .map(([name, text]) => [name === basename(first) ? "main.js" : name, text])
);

if (process.argv.includes("--check")) {
  const isCurrent = (name) => readFileSync(join(FOLDER, name), "utf8") === made.get(name);
  const names = readdirSync(FOLDER);
  if (names.length !== made.size || !names.every(isCurrent)) {
    console.error("The page's bundle is out of date. Run: npm run bundle");
    process.exitCode = 1;
  }
} else {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER);
  made.forEach((text, name) => writeFileSync(join(FOLDER, name), text));
}
