/** The benchmark's end in the browser. Contestants take turns, so that a slow spell hits them all. */

import type { Contestant, Timing, Workload } from "./contestant";
import { convnet } from "./convnet";
import { bare, inWorker, type Job, openSession, trainToStop } from "./glassnet";
import { jax } from "./jax";
import { peakMultiplyAddsPerMillisecond } from "./peak";
import { tensorflow } from "./tensorflow";
import { workloadOf } from "./workload";

/** Of two entries under one name, the quicker counts. */
const PEERS = [
  ["jax-js", (work: Workload) => jax(work, false)],
  ["jax-js", (work: Workload) => jax(work, true)],
  ["TF.js", tensorflow],
  ["ConvNetJS", convnet],
] as const;
const TURN_MS = 100;
const PATIENCE_MS = 2000;
/** A library has learnt once its loss is below this share of what it was. */
const LEARNT = 0.95;

type Act = (count: number) => Promise<Timing>;

/** Warms up, and gives a function that takes one turn of about `TURN_MS`. */
async function paced(act: Act): Promise<() => Promise<Timing>> {
  let count = 1;
  for (let longTurns = 0; longTurns < 3; ) {
    const { milliseconds, examples } = await act(count);
    if (examples === 0) throw new Error("Training has stopped.");
    if (milliseconds > TURN_MS / 2) longTurns++;
    // A turn too short for the clock can come out just below zero.
    count = Math.ceil((count * TURN_MS) / Math.max(milliseconds, TURN_MS / 4));
  }
  return () => act(count);
}

async function takeTurns(acts: Act[], rounds: number): Promise<Timing[][]> {
  const turns = [];
  for (const act of acts) turns.push(await paced(act));
  const timings: Timing[][] = acts.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, turn] of turns.entries()) timings[index].push(await turn());
  }
  return timings;
}

async function withPeers(ours: Contestant, work: Workload) {
  const entries = [{ name: "Glassnet", contestant: ours }];
  for (const [name, make] of PEERS) {
    const contestant = await make(work);
    if (contestant) entries.push({ name, contestant });
  }
  return entries;
}

const repeated =
  (action: () => unknown): Act =>
  async (count) => {
    const start = performance.now();
    for (let i = 0; i < count; i++) await action();
    return { examples: count, milliseconds: performance.now() - start };
  };

const each = (timings: Timing[], examples: number, key: keyof Timing = "milliseconds") =>
  timings.map((timing) => ((timing[key] ?? 0) / timing.examples) * examples);

async function contestAt(job: Job) {
  const { work, count, multiplyAdds } = await workloadOf(job);
  const ours = await inWorker(job);
  const entries = await withPeers(ours, work);
  const losses = () => Promise.all(entries.map(({ contestant }) => contestant.loss()));
  const before = await losses();
  const turns: (() => Promise<Timing>)[] = [];
  for (const { contestant } of entries) turns.push(await paced(contestant.train));
  const timings: Timing[][] = entries.map(() => []);
  return {
    async playRound() {
      for (const [index, turn] of turns.entries()) timings[index].push(await turn());
    },
    /** Times are milliseconds an epoch. */
    async close() {
      // A slow library has had few steps by now, so it gets a while longer to show that it learns.
      for (const [index, { contestant }] of entries.entries()) {
        const end = performance.now() + PATIENCE_MS;
        const hasLearnt = async () => (await contestant.loss()) < before[index] * LEARNT;
        while (performance.now() < end && !(await hasLearnt())) await contestant.train(5);
      }
      const after = await losses();
      for (const { contestant } of entries) contestant.close();
      const peak = Math.max(...timings[0].map(peakMultiplyAddsPerMillisecond));
      const results = entries.map(({ name }, index) => ({
        name,
        times: each(timings[index], count),
        hasLearnt: after[index] < before[index] * LEARNT,
      }));
      return { results, timeAtPeak: (count * multiplyAdds) / peak, peak };
    },
  };
}

type Contest = Awaited<ReturnType<typeof contestAt>>;
let contest: Contest | undefined;
let solo: { contestant: Contestant; time(): Promise<number> } | undefined;

const arena = {
  /** Readies a contest at training. Its rounds come one by one, to take turns with another page's. */
  async openContest(job: Job) {
    contest = await contestAt(job);
  },
  playRound: async () => contest?.playRound(),
  closeContest: async () => (contest as Contest).close(),

  /** For each of these, in the worker: milliseconds by the clock to its stop epoch, and the accuracy there. */
  async races(jobs: Job[]) {
    const results = [];
    for (const job of jobs) results.push(await trainToStop(job));
    return results;
  },

  /** For each of these, in the worker: each turn's milliseconds an epoch, of training and by the clock. */
  async longTurns(jobs: Job[], epochs: number, rounds: number) {
    const contestants = [];
    for (const job of jobs) contestants.push(await inWorker(job));
    const { count, work } = await workloadOf(jobs[0]);
    const steps = epochs * Math.ceil(count / work.settings.batch);
    const timings: Timing[][] = jobs.map(() => []);
    for (let round = 0; round <= rounds; round++) {
      for (const [index, { train }] of contestants.entries())
        timings[index].push(await train(steps));
    }
    for (const { close } of contestants) close();
    return timings.map(([_warmUp, ...turns]) => ({
      training: each(turns, count),
      clock: each(turns, count, "wallMilliseconds"),
    }));
  },

  /** Milliseconds a field. */
  async fields(job: Job, rounds: number) {
    const { work } = await workloadOf(job);
    const entries = await withPeers(await bare(job), work);
    const acts = entries.map(({ contestant }) => repeated(() => contestant.field?.()));
    const timings = await takeTurns(acts, rounds);
    for (const { contestant } of entries) contestant.close();
    return entries.map(({ name }, index) => ({ name, times: each(timings[index], 1) }));
  },

  /** Readies this page to take turns with another browser, at training or at fields. */
  async warmUp(job: Job, atFields: boolean) {
    const count = atFields ? 1 : (await workloadOf(job)).count;
    solo?.contestant.close();
    const contestant = await (atFields ? bare(job) : inWorker(job));
    const turn = await paced(atFields ? repeated(() => contestant.field?.()) : contestant.train);
    solo = { contestant, time: async () => each([await turn()], count)[0] };
  },

  /** Milliseconds an epoch or a field. */
  takeTurn: async () => (await solo?.time()) ?? Number.NaN,

  /** Milliseconds an example, for each of these on the bare module. */
  async variations(jobs: Job[], rounds: number, key: keyof Timing = "milliseconds") {
    const contestants = await Promise.all(jobs.map(bare));
    const timings = await takeTurns(
      contestants.map(({ train }) => train),
      rounds,
    );
    for (const contestant of contestants) contestant.close();
    return timings.map((turns) => each(turns, 1, key));
  },

  /** Milliseconds for each of these epochs, which one run goes back to again and again. */
  async epochs(job: Job, epochs: number[], rounds: number) {
    const session = await openSession(job);
    const starts = epochs.map((epoch) => {
      session.playTo({ epoch: epoch - 1 });
      return { epoch, state: session.save(), times: [] as number[] };
    });
    for (let round = 0; round < rounds; round++) {
      for (const { epoch, state, times } of starts) {
        session.run.load(state);
        const before = session.run.trainSeconds();
        session.playTo({ epoch });
        times.push((session.run.trainSeconds() - before) * 1000);
      }
    }
    session.close();
    return starts.map(({ times }) => times);
  },

  /** Milliseconds to open each of these, add that many points a step apart, and reach its epoch. */
  async replays(jobs: (Job & { epoch: number; changes?: number })[], rounds: number) {
    const acts = jobs.map((job) =>
      repeated(async () => {
        const session = await openSession(job);
        session.setChanges(
          Array.from({ length: job.changes ?? 0 }, (_, step) => {
            return { step, kind: "add", x: step % 4096, y: (step * 997) % 4096, label: step % 2 };
          }),
        );
        session.playTo({ epoch: job.epoch });
        session.close();
      }),
    );
    return (await takeTurns(acts, rounds)).map((turns) => each(turns, 1));
  },

  /** Microseconds for each kernel, and for the same in Eigen. */
  async kernels(rounds: number) {
    const address = new URL("../kernels/kernels.mjs", location.href).href;
    const module = await (await import(/* @vite-ignore */ address)).default();
    const results = [];
    for (let contest = 0, count = module.prepare(); contest < count; contest++) {
      const acts = [false, true].map(
        (isEigen): Act =>
          async (examples) => {
            const start = performance.now();
            module.repeat(contest, isEigen, examples);
            return { examples, milliseconds: performance.now() - start };
          },
      );
      const [ours, eigen] = (await takeTurns(acts, rounds)).map((turns) => each(turns, 1000));
      results.push({ name: String(module.nameOf(contest)), ours, eigen });
    }
    return results;
  },

  /** Milliseconds from a new worker to its first step. */
  async loading(job: Job) {
    const start = performance.now();
    (await inWorker(job)).close();
    return performance.now() - start;
  },
};

export type Arena = typeof arena;

Object.assign(window, { arena });
