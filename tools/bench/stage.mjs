// A server on loopback for the built site and the arena, and browsers to visit them.
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import sirv from "sirv";
import { build } from "vite";
import { chromiumPath } from "../setup/browsers.mjs";
import { launch } from "../setup/launch.mjs";
import { packImages } from "../setup/mnist.mjs";
import { root } from "../setup/shell.mjs";

export const SITE = join(root, "dist/site");
export const ISOLATED = "isolated/";
const ISOLATION = JSON.parse(readFileSync(join(root, "web/src/runtime/isolation.json"), "utf8"));
const BUILT = join(root, "build/bench");

/** Where Debian's dataset-fashion-mnist puts its four gzipped IDX files. */
const FASHION = process.env.FASHION_MNIST ?? "/usr/share/datasets/fashion-mnist";
export const hasFashion = existsSync(FASHION);

/** @typedef {import("./arena/main").Arena} Arena */

/**
 * @param {{ evaluate(script: string): Promise<unknown> }} page
 * @returns {Arena} whose calls run in the page
 */
const arenaOn = (page) =>
  new Proxy(/** @type {Arena} */ ({}), {
    get: (_, name) =>
      name === "then"
        ? undefined
        : (/** @type {unknown[]} */ ...args) =>
            page.evaluate(`arena.${String(name)}(...${JSON.stringify(args)})`),
  });

export async function openStage() {
  await build({
    configFile: false,
    root: join(import.meta.dirname, "arena"),
    base: "./",
    logLevel: "error",
    worker: { format: "es" },
    build: { outDir: join(BUILT, "arena"), emptyOutDir: true, minify: false }, // TF.js sends its own source to its threads
  });
  if (hasFashion) {
    const read = (/** @type {string} */ name) =>
      gunzipSync(readFileSync(join(FASHION, `${name}.gz`)));
    packImages(join(BUILT, "fashion/mnist"), read);
  }
  const [site, built] = [SITE, BUILT].map((folder) => sirv(folder, { dev: true }));
  const server = createServer((request, response) => {
    // Everything is served twice: as by a static host, and under isolated/ with the headers for threads.
    if (request.url?.startsWith(`/${ISOLATED}`))
      response.setHeaders(new Map(Object.entries(ISOLATION)));
    request.url = request.url?.replace(`/${ISOLATED}`, "/");
    site(request, response, () => built(request, response));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const address = `http://127.0.0.1:${port}/`;
  const browser = await chromium.launch({ executablePath: chromiumPath() });

  return {
    address,
    browser,
    /**
     * Each use gets a fresh page, so that no library's leftovers slow the next.
     * @template Result
     * @param {(arena: Arena, page: import("@playwright/test").Page) => Promise<Result>} use
     */
    async inChromium(use, place = "") {
      const page = await browser.newPage();
      await page.goto(`${address}${place}arena/`);
      return use(arenaOn(page), page).finally(() => page.close());
    },
    /**
     * @template Result
     * @param {(arena: Arena, version: string) => Promise<Result>} use
     */
    async inFirefox(use) {
      const firefox = await launch("firefox");
      try {
        const page = await firefox.newPage();
        await page.goto(`${address}arena/`);
        return await use(arenaOn(page), await firefox.version());
      } finally {
        await firefox.close();
      }
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

/** @typedef {Awaited<ReturnType<typeof openStage>>} Stage */
