import fc from "fast-check";
import { expect, test } from "vitest";
import { Answers } from "../../web/src/engine/answers";
import { reportOn, workOf } from "../../web/src/engine/report";
import { Session } from "../../web/src/engine/session";
import { readFile, writeFile } from "../../web/src/experiment/file";
import { readLink, writeLink } from "../../web/src/experiment/link";
import { DEFAULT_VIEW } from "../../web/src/experiment/view";
import { ENGINE } from "../../web/src/experiment/work";
import { anyPoint, experimentFrom } from "./arbitraries";
import { engine, play } from "./engine";

const END = { epoch: 12, batch: 0 };

const anyStart = fc.constantFrom(
  "data=xor&count=70&batch=16&dropout=0.3",
  "data=empty&batch=2&optimizer=momentum",
  "data=spiral&count=300&batch=full&schedule=cosine&stop=12&activation=relu",
  "data=noise&count=60&batch=8&patience=2&lr=0.1&dropout=0.1",
  "data=hills&count=50&batch=7&optimizer=sgd&lr=30&activation=relu",
  "data=pg-gauss&pgSeed=0.5&batch=50",
  "data=mnist&subset=40&testSubset=20&hidden=8,4&batch=16&affine=0.5&elastic=0.5&dropout=0.2",
);

const patches = [{ lr: 0.03 }, { batch: 5 }, { optimizer: "rmsprop" }, { dropout: [0.5] }];
const anyAction = fc.oneof(
  anyPoint,
  fc.record({ kind: fc.constant("weight"), index: fc.nat(15), value: fc.constantFrom(0, -1.5) }),
  fc.record({ kind: fc.constant("unit"), layer: fc.nat(1), unit: fc.nat(3), on: fc.boolean() }),
  fc.record({ kind: fc.constant("settings"), patch: fc.constantFrom(...patches) }),
);

const anyRun = fc
  .tuple(anyStart, fc.array(fc.tuple(fc.nat(6), anyAction), { maxLength: 12, size: "max" }))
  .map(([start, actions]) => {
    const work = readLink(start);
    const possible = actions.filter(([, { kind }]) => kind !== "add" || !start.includes("mnist"));
    return { ...work, experiment: experimentFrom(work.experiment.settings, possible) };
  });

async function reopened(session, work) {
  session.close();
  const next = await Session.open(engine, work);
  next.playTo(work.moment);
  expect(next.fingerprint).toBe(work.fingerprint);
  return next;
}

const settled = (session) => {
  session.playTo({ step: session.position.step });
  return workOf(session, DEFAULT_VIEW);
};

/** Each may return another session to go on with. */
const INTERRUPTIONS = {
  pause: (session) => void session.advance(END, 0),
  scrub: (session, amount) => void session.playTo({ epoch: amount % 15, batch: amount % 2 }),
  step: (session, amount) => void session.playTo({ step: amount }),
  inspect(session) {
    reportOn(session, DEFAULT_VIEW);
    const questions = ["train", "test"].map((parameters, id) => ({
      id,
      name: "metrics",
      parameters,
    }));
    new Answers().answer(session, questions, { data: "", weights: "" }, "idle");
  },
  save: (session) => void session.save(),
  reopenFile: (session) =>
    reopened(session, readFile(writeFile({ ...settled(session), progress: session.save() }))),
  reopenLink: (session) => reopened(session, readLink(writeLink(settled(session)))),
};

test("any mix of pausing, scrubbing, inspecting, saving and reopening ends as the unbroken run", async () => {
  const interruption = fc.tuple(fc.constantFrom(...Object.keys(INTERRUPTIONS)), fc.nat(60));
  const endsAlike = async (work, interruptions) => {
    const unbroken = await play(work, END.epoch);
    let session = await Session.open(engine, work);
    for (const [name, amount] of interruptions) {
      session = (await INTERRUPTIONS[name](session, amount)) ?? session;
    }
    session.playTo(END);
    const ending = ({ fingerprint, position, history }) => ({
      fingerprint,
      position,
      history: history.filter((record) => record.position.step <= position.step),
    });
    expect(ending(session)).toEqual(ending(unbroken));
    session.close();
    unbroken.close();
  };
  const mixes = fc.array(interruption, { minLength: 3, maxLength: 10 });
  await fc.assert(fc.asyncProperty(anyRun, mixes, endsAlike), { seed: 1, numRuns: 120 });
});

test("a file from another engine opens with its stored weights, and carries on", async () => {
  const session = await play("data=xor&dropout=0.2&epoch=5");
  const saved = { ...workOf(session, DEFAULT_VIEW), progress: session.save(), engine: ENGINE + 1 };
  saved.progress.parameters[0] = 7; // as no replay here would give
  saved.progress.streams = new Uint8Array(3);
  const later = await play(readFile(writeFile(saved)));
  expect(later.save().parameters).toEqual(saved.progress.parameters);
  expect(later.playTo({ epoch: 6 })).toBe("arrived");
  expect(later.save().parameters[0]).toBeCloseTo(7, 0);
});
