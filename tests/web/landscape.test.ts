import { range } from "d3-array";
import { describe, expect, onTestFinished, test } from "vitest";
import { Answers } from "../../web/src/engine/answers";
import { finish } from "../../web/src/engine/evaluation";
import { QUERIES } from "../../web/src/engine/queries";
import { frameIn, planeIn, racersIn } from "../../web/src/experiment/landscape";
import { readLink } from "../../web/src/experiment/link";
import { levelsFor } from "../../web/src/plots/landscape/relief";
import { glassnet, reportOf } from "./command";
import { play } from "./engine";

/** Its loss is ((w − 2)² + (b − 1)²) / 2. */
const BOWL =
  "data=rows&task=regression&rows=-1,-1;1,3&hidden=&weights=0,0&optimizer=sgd&batch=full";
const bowl = (w, b) => ((w - 2) ** 2 + (b - 1) ** 2) / 2;

async function opened(link, changes = []) {
  const work = readLink(link);
  const session = await play({ ...work, experiment: { ...work.experiment, changes } });
  onTestFinished(() => session.close());
  const request = () => ({
    plane: planeIn(work.view, session.run.parameterCount(), session.position.step > 0),
    aspect: 1,
    frame: frameIn(work.view),
    racers: racersIn(work.view, session.settings),
    raceSteps: work.view.raceSteps,
  });
  const survey = () => finish(QUERIES.landscape.answer(session, request(), false));
  const ask = (name, parameters) => QUERIES[name].answer(session, parameters, false);
  return { session, request, survey, ask };
}

const placesOf = (path) => path.map(({ across, up }) => [across, up]);

describe("the command", () => {
  const landscapeOf = (...args) => JSON.parse(glassnet("landscape", ...args).stdout);

  test("gives a line's bowl and the steps down it, as worked by hand", () => {
    const { across, up, loss, path } = landscapeOf(BOWL, "--epochs", "3", "--parameters", "1,0");
    expect([up.length, loss[0].length]).toEqual([loss.length, across.length]);
    for (const [row, w] of up.entries()) {
      for (const [column, b] of across.entries())
        expect(loss[row][column]).toBeCloseTo(bowl(w, b), 4);
    }
    const byHand = [0, 1, 2, 3]
      .map((step) => 1 - 0.9 ** step)
      .map((b) => [b, 2 * b, bowl(2 * b, b)]);
    expect(path).toEqual(byHand.map((place) => place.map((value) => expect.closeTo(value, 5))));
  });

  test.each(["", "&penalty=l2&dropout=0.2", "&norm=batch", "&norm=layer&patience=3"])(
    "ends its path at the report's training loss: moons%s",
    (keys) => {
      const run = [`#data=moons${keys}`, "--epochs", "40"];
      const { across, up, path, plane } = landscapeOf(...run, "--size", "5");
      expect(plane).toBe("principal");
      expect(path.at(-1)).toEqual([0, 0, expect.closeTo(reportOf(...run).train.loss, 6)]);
      for (const [x, y] of path) {
        expect(x > across[0] && x < across[4] && y > up[0] && y < up[4]).toBe(true);
      }
    },
  );

  test.each([
    [[BOWL, "--parameters", "0,2"], /no weight or bias 2/],
    [[BOWL, "--parameters", "1,1"], /two different/],
    [[BOWL, "--parameters", "1"], /--parameters.*must be 2 values/],
    [["#preset=neuron"], /needs training examples/],
  ])("refuses %j in one line", (args, cause) => {
    const { status, stdout, stderr } = glassnet("landscape", ...args);
    expect([status, stdout, stderr.trim().split("\n").length]).toEqual([2, "", 1]);
    expect(stderr).toMatch(cause);
  });
});

test("the tangent, the penalty and the next step are those worked by hand", async () => {
  const link = BOWL.replace("weights=0,0", "weights=-1,3");
  const { survey } = await opened(`${link}&penalty=l2&lambda=0.5&epoch=0&landscape=curve`);
  const { here, next } = survey();
  expect(here).toEqual({ loss: 6.5, penalty: 0.25, slopes: [-3, 0, -3.5, 0] });
  expect(next.across).toBeCloseTo(-1 + 0.1 * 3.5, 6);
});

test.each(["penalty=l1&lambda=0.01", "norm=batch", "norm=batch&asBatch=false", "norm=layer"])(
  "the slopes are those of the ground that is drawn, with %s",
  async (keys) => {
    const { survey, ask } = await opened(`#data=spiral&epoch=3&plane=random&${keys}`);
    const { slopes } = survey().here;
    const heightAt = (spot) => ask("heightAt", spot).loss + ask("heightAt", spot).penalty;
    const h = 0.002;
    expect((heightAt([h, 0]) - heightAt([-h, 0])) / (2 * h)).toBeCloseTo(slopes[2], 2);
    expect((heightAt([0, h]) - heightAt([0, -h])) / (2 * h)).toBeCloseTo(slopes[3], 2);
  },
);

test("with two parameters, each racer is the run that its optimiser would make", async () => {
  const noisy = "#data=sine&hidden=&batch=7&lr=0.05&penalty=l2&seed=3";
  const { survey, request } = await opened(`${noisy}&epoch=2&race=optimizers&raceSteps=90`);
  const { racers } = survey();
  expect(racers).toHaveLength(4);
  for (const [i, { optimizer }] of request().racers.entries()) {
    const { session } = await opened(`${noisy}&optimizer=${optimizer}&epoch=0`);
    session.playTo({ step: 90 });
    expect(placesOf(racers[i].path).at(-1)).toEqual([...session.run.parameters()]);
  }
});

test("racers start from the last edit, and one that overflows stops", async () => {
  const edit = { kind: "weight", step: 2, index: 0, value: 5 };
  const { survey } = await opened(`${BOWL}&epoch=4&race=rates&raceRates=1,100`, [edit]);
  const { path, racers } = survey();
  expect(path.map(({ step, isEdited }) => `${step}${isEdited ? "!" : ""}`).join()).toBe(
    "0,1,2,2!,3,4",
  );
  expect(racers[0].path[0].across).toBe(5);
  expect(placesOf(racers[0].path)[1]).toEqual([2, expect.closeTo(1, 6)]);
  expect(racers[1].path.length).toBeLessThan(30);
  expect(racers[1].loss).toBeNaN();
});

test("the steps after a late edit are all on the path, which many edits do not swell", async () => {
  const edits = range(1, 101).map((i) => ({ kind: "weight", step: 500 * i, index: 0, value: i }));
  const { survey } = await opened(`${BOWL}&epoch=50020`, edits);
  const { path } = survey();
  expect(path.slice(-22).map(({ step }) => step)).toEqual([50_000, ...range(50_000, 50_021)]);
  expect(path.length).toBeLessThan(700);
});

test("a rewound run has the landscape of one that went no further", async () => {
  const [rewound, straight] = [await opened("#epoch=90"), await opened("#epoch=30")];
  rewound.survey();
  rewound.session.playTo({ epoch: 30 });
  expect(rewound.survey()).toEqual(straight.survey());
});

test("a class that is added in mid-run starts the path afresh", async () => {
  const point = { kind: "add", step: 20, x: 100, y: 100, label: 2 };
  const { survey } = await opened("#epoch=5", [point]);
  const { path, heights } = survey();
  expect(path[0].step).toBe(21);
  expect(heights.loss.every(Number.isFinite)).toBe(true);
});

test("a diverged run keeps the valley in its frame", async () => {
  const { session, survey } = await opened(`${BOWL}&lr=3&epoch=500`);
  const { frame, path } = survey();
  expect(session.run.hasDiverged()).toBe(true);
  expect(Math.abs(path.at(-1).across)).toBeGreaterThan(1e10);
  expect(Math.max(...frame.map(Math.abs))).toBeLessThan(10);
});

test("a point's plot and loss are those of the run once it is moved there", async () => {
  const { session, survey, ask } = await opened("#epoch=20");
  const [spot, grid] = [[-2, 1], { width: 8, height: 8, xColumn: 0, yColumn: 1 }];
  const before = session.fingerprint;
  survey();
  const visited = ask("visit", { spot, name: "field", parameters: grid });
  const { loss } = ask("heightAt", spot);
  expect(session.fingerprint).toBe(before);
  expect(visited).not.toEqual(ask("field", grid));

  const { step } = session.position;
  const values = ask("parametersAt", spot);
  session.setChanges(
    Array.from(values, (value, index) => ({ kind: "weight", step, index, value })),
  );
  session.playTo({ step });
  expect(ask("field", grid)).toEqual(visited);
  expect(finish(ask("metrics", "train")).loss).toBeCloseTo(loss, 6);
});

test("a large network is answered at once, and then ever more finely", async () => {
  const { session, request } = await opened("#hidden=32,32&epoch=1");
  const answers = new Answers();
  const question = { id: 1, name: "landscape", parameters: request() };
  const next = () => answers.answer(session, [question], { data: "", weights: "" }, "idle");
  const drafts = next();
  expect(drafts).toHaveLength(1);
  while (answers.hasJobs) drafts.push(...next());
  const widths = drafts.map(({ result }) => result.heights.width);
  expect(widths[0]).toBeLessThan(65);
  expect(drafts.at(-1).result).toMatchObject({ isFinal: true, heights: { width: 65 } });
});

test("contours are at round numbers: even steps, or even ratios over a wide range", () => {
  expect(levelsFor(0.32, 0.81)).toEqual([0.35, 0.4, 0.45, 0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8]);
  expect(levelsFor(0, 18)).toEqual([0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10]);
  expect(levelsFor(0.7, 4e37).slice(0, 3)).toEqual([1, 1e3, 1e6]);
  expect(levelsFor(0.69, 0.69)).toEqual([]);
});

test("on digits, the usual axes are weights that the loss depends on", () => {
  const link = "#data=mnist&subset=200&testSubset=10&hidden=4&activation=tanh&plane=parameters";
  const { loss } = JSON.parse(glassnet("landscape", link, "--epochs", "0").stdout);
  expect(loss[0][0]).not.toBe(loss[0].at(-1));
  expect(loss[0][0]).not.toBe(loss.at(-1)[0]);
}, 30_000);
