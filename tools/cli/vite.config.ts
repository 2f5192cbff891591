import { defineConfig } from "vite";

// One file with its libraries inside, so that the installed package needs no others.
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: "tools/cli/glassnet.ts",
    outDir: "dist/cli",
    target: "node20",
    license: { fileName: "licenses.txt" },
    rolldownOptions: {
      output: { banner: ({ isEntry }) => (isEntry ? "#!/usr/bin/env node" : "") },
    },
  },
});
