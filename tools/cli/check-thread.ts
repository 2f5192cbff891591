/** One of the threads among which `glassnet check` shares a class's runs. */

import { type MessagePort, parentPort } from "node:worker_threads";
import { expose } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter";
import { checkService } from "../../web/src/lessons/checker";
import { startEngine } from "./site";

expose(checkService(await startEngine()), nodeEndpoint(parentPort as MessagePort));
