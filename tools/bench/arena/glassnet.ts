/** Glassnet through its shipped worker, and as a bare module on this thread. */

import { startPlayer } from "../../../web/src/engine/client";
import { finish, metricsOf } from "../../../web/src/engine/evaluation";
import { loadCore } from "../../../web/src/engine/module";
import type { Status } from "../../../web/src/engine/player";
import { createEngine, type Engine, Session } from "../../../web/src/engine/session";
import { siteReader } from "../../../web/src/engine/site-reader";
import { readLink } from "../../../web/src/experiment/link";
import type { Contestant } from "./contestant";

export const FIELD = { width: 100, height: 100, xColumn: 0, yColumn: 1 };

/** `site` is a folder on the server, whose mnist/ holds the images. */
export interface Job {
  link: string;
  site?: string;
}

export const addressOf = ({ site = "/" }: Job): string => new URL(site, location.href).href;

const core = loadCore();
const engines = new Map<string, Engine>();

export async function openSession(job: Job): Promise<Session> {
  const site = addressOf(job);
  const engine = engines.get(site) ?? createEngine(await core, siteReader(site));
  engines.set(site, engine);
  return Session.open(engine, readLink(job.link));
}

export async function bare(job: Job): Promise<Contestant> {
  const session = await openSession(job);
  const { run } = session;
  return {
    async train(steps) {
      const [examples, seconds, start] = [
        run.examplesTrained(),
        run.trainSeconds(),
        performance.now(),
      ];
      const target = { step: session.position.step + steps };
      while (session.advance(target, 25) === "working");
      return {
        examples: run.examplesTrained() - examples,
        milliseconds: (run.trainSeconds() - seconds) * 1000,
        wallMilliseconds: performance.now() - start,
      };
    },
    loss: async () => session.history.at(-1)?.train.loss ?? Number.NaN,
    field: () => session.core.decisionField(run, FIELD),
    close: () => session.close(),
  };
}

/** The shipped worker, with the job's images loaded and its first step done. */
async function startWorker(job: Job) {
  const client = startPlayer(() => console.error("The worker died."), addressOf(job));
  const { experiment, assets } = readLink(job.link);
  const paused = async (): Promise<Status> => {
    const { status } = await client.call((player) => player.snapshot([]));
    if (status?.download === "failed") throw new Error(`No images at ${addressOf(job)}`);
    if (status?.phase === "paused") return status;
    await new Promise((done) => setTimeout(done, 2));
    return paused();
  };
  // Going to a step past 0 is what makes the worker fetch the images.
  await client.call((player) => player.open({ experiment, assets, target: { step: 1 } }));
  return { client, experiment, paused, first: await paused() };
}

export async function trainToStop(job: Job) {
  const { client, experiment, paused } = await startWorker(job);
  const start = performance.now();
  await client.call((player) => player.seek({ epoch: experiment.settings.stop, batch: 0 }));
  await paused();
  const milliseconds = performance.now() - start;
  const progress = await client.call((player) => player.save());
  client.close();
  const session = await openSession(job);
  if (progress) session.run.load(progress);
  const { accuracy } = finish(metricsOf(session, "test"));
  session.close();
  return { milliseconds, accuracy };
}

export async function inWorker(job: Job): Promise<Contestant> {
  const { client, experiment, paused, first } = await startWorker(job);
  const totals = ({ position, counts, examplesPerSecond }: Status) => {
    const examples = position.epoch * counts.train + position.batch * experiment.settings.batch;
    return { examples, milliseconds: (1000 * examples) / examplesPerSecond || 0 };
  };
  let status = first;
  return {
    async train(steps) {
      const [before, start] = [totals(status), performance.now()];
      await client.call((player) => player.seek({ step: status.position.step + steps }));
      status = await paused();
      return {
        examples: totals(status).examples - before.examples,
        milliseconds: totals(status).milliseconds - before.milliseconds,
        wallMilliseconds: performance.now() - start,
      };
    },
    async loss() {
      const progress = await client.call((player) => player.save());
      return progress?.history.at(-1)?.train.loss ?? Number.NaN;
    },
    close: () => client.close(),
  };
}
