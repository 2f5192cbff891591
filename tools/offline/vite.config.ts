import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vite";

const SITE = "dist/site";

// MNIST is kept by web/src/engine/site-reader.ts, and only once it is wanted.
const files = readdirSync(SITE, { recursive: true, encoding: "utf8" })
  .filter((url) => !/^(mnist|sw\.js)/.test(url) && statSync(join(SITE, url)).isFile())
  .map((url) => ({
    url,
    // The names of assets hold their hashes already.
    revision: url.startsWith("assets/")
      ? null
      : createHash("sha256")
          .update(readFileSync(join(SITE, url)))
          .digest("hex"),
  }));

// Builds the service worker, after the site whose files it lists.
export default defineConfig({
  publicDir: false,
  define: { SITE_FILES: JSON.stringify(files), "process.env.NODE_ENV": '"production"' },
  build: {
    outDir: SITE,
    emptyOutDir: false,
    lib: {
      entry: "tools/offline/service-worker.ts",
      formats: ["iife"],
      name: "offline",
      fileName: () => "sw.js",
    },
  },
});
