/** One of the threads among which a command shares its runs. */

import { type MessagePort, parentPort } from "node:worker_threads";
import { expose } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter";
import { runTrial } from "../../web/src/engine/trial";
import { checkService } from "../../web/src/lessons/checker";
import { startEngine } from "./site";

const engine = await startEngine();
const service = { ...checkService(engine), trial: runTrial.bind(null, engine) };

export type ThreadService = typeof service;

expose(service, nodeEndpoint(parentPort as MessagePort));
