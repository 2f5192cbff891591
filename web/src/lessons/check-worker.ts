/** Checks hand-ins away from the page, which can then show progress and cancel. */

import { expose, proxy } from "comlink";
import { loadCore } from "../engine/module";
import { createEngine } from "../engine/session";
import { siteReader } from "../engine/site-reader";
import { Checker } from "./checker";
import type { Lesson } from "./format";

const api = {
  /** `site` is the address of the page. */
  start: async (site: string, lesson: Lesson) =>
    proxy(new Checker(createEngine(await loadCore(), siteReader(site)), lesson)),
};

export type CheckWorkerApi = typeof api;

expose(api);
