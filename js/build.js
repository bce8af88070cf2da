// Bundles js/src into life_widget/static. With --check, fails if what is there is stale.
import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const LIMIT = 150_000; // bytes: the bundle travels with every widget

// The icons' licence requires its notice in every copy.
const licence = readFileSync("node_modules/lucide-static/LICENSE", "utf8").trim();

/** Each icon's file repeats the same <svg> wrapper. `icon` in dom.js supplies it once. */
const shapesOnly = {
  name: "shapes only",
  setup(bundler) {
    bundler.onLoad({ filter: /\.svg$/ }, ({ path }) => {
      const shapes = /<svg[^>]*viewBox="0 0 24 24"[^>]*>(.*)<\/svg>/s.exec(
        readFileSync(path, "utf8"),
      )[1];
      return { contents: shapes.replace(/\s*\n\s*| (?=\/>)/g, ""), loader: "text" };
    });
  },
};

const { outputFiles } = await build({
  entryPoints: [
    { in: "js/src/index.js", out: "widget" },
    { in: "js/src/styles.css", out: "widget" },
  ],
  outdir: "life_widget/static",
  bundle: true,
  minify: true,
  format: "esm",
  target: ["es2022", "safari16.4"], // naming Safari adds the CSS prefixes that it needs
  plugins: [shapesOnly],
  footer: { js: `/* The icons are Lucide's.\n\n${licence}\n*/` },
  write: false,
});

const size = outputFiles.reduce((sum, file) => sum + file.contents.length, 0);
if (size > LIMIT) throw new Error(`The bundle is ${size} bytes; the limit is ${LIMIT}.`);
for (const { path, text } of outputFiles) {
  if (!process.argv.includes("--check")) writeFileSync(path, text);
  else if (readFileSync(path, "utf8") !== text) throw new Error(`${path} is stale: run make js.`);
}
console.log(`The bundle is ${size} bytes.`);
