// Writes the site to dist/.

import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const RUNTIME = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
];

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

const precomputed = execFileSync("python3", ["-B", "tools/precompute.py"], {
  encoding: "utf8",
  env: { ...process.env, PYTHONPATH: "py" },
});

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: {
    main: "static/main.js",
    worker: "static/solver/worker.js",
    styles: "static/main.css",
  },
  outdir: "dist/assets",
  bundle: true,
  minify: true,
  format: "esm",
  define: { PRECOMPUTED: precomputed },
});
for (const name of RUNTIME) cpSync(`node_modules/pyodide/${name}`, `dist/assets/pyodide/${name}`);
execFileSync("python3", ["-m", "zipfile", "-c", "dist/assets/knightrook.zip", "py/knightrook"]);

const pieces = read("node_modules/cm-chessboard/assets/pieces/standard.svg");
const head = `<link rel="icon" href="data:,">
    <link rel="stylesheet" href="assets/styles.css">
    <script type="module" src="assets/main.js"></script>`;
const page = read("index.html")
  .replace("<!-- build:head -->", head)
  .replace("<!-- build:pieces -->", () => pieces.replace(/<\?xml.*?\?>/, ""))
  .replace(/<!-- build:include (\S+) -->/g, (_, path) => read(path));
writeFileSync("dist/index.html", page);
