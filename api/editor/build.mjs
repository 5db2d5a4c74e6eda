/** Bundles the editor into static/bundle, with the licences of the libraries that it holds. */

import { build } from "esbuild";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";

const outdir = "static/bundle";

rmSync(outdir, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ["main.tsx", { in: "styles/index.css", out: "main" }],
  outdir,
  bundle: true,
  splitting: true,
  format: "esm",
  minify: true,
  charset: "utf8",
  lineLimit: 500,
  legalComments: "none",
  metafile: true,
});

const folderOf = (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0];
const folders = new Set(Object.keys(metafile.inputs).map(folderOf).filter(Boolean));
const notices = [...folders].sort().map((folder) => {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  const text = file ? readFileSync(`${folder}/${file}`, "utf8").trim() : license;
  return `${name} ${version}\n\n${text}\n`;
});
writeFileSync(`${outdir}/licences.txt`, notices.join(`\n${"-".repeat(72)}\n`));
