import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

const types: Plugin = {
  name: "types",
  generateBundle() {
    const source = readFileSync("tools/cli/package-types.d.ts");
    this.emitFile({ type: "asset", fileName: "package.d.ts", source });
  },
};

// The command and `run`, with their libraries inside, so that the installed package needs no others.
export default defineConfig({
  publicDir: false,
  plugins: [types],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: "dist/cli",
    assetsDir: "", // site.ts finds the site from whichever file it lands in
    target: "node20",
    license: { fileName: "licenses.txt" },
    rolldownOptions: {
      checks: { ineffectiveDynamicImport: false }, // only the page gains from loading code late
      input: ["tools/cli/glassnet.ts", "tools/cli/package.ts", "tools/cli/thread.ts"],
      output: { banner: ({ name }) => (name === "glassnet" ? "#!/usr/bin/env node" : "") },
    },
  },
});
