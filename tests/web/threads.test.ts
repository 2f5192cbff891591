import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { report } from "./engine";

test.each([
  "#data=mnist&subset=1000&testSubset=200&hidden=160,70&affine=0.5&batch=64&stop=2",
  "#data=noise&dimensions=150&count=300&hidden=270,130&optimizer=sgd&batch=full&stop=3",
])("the command line gives one report on 1, 2, 3 and 8 threads: %s", async (link) => {
  const { fingerprint, test: tested } = await report(link);
  for (const threads of ["1", "2", "3", "8"]) {
    const env = { ...process.env, GLASSNET_THREADS: threads };
    const printed = JSON.parse(
      execFileSync("node", ["dist/cli/glassnet.js", "run", link], { env }),
    );
    expect([printed.fingerprint, printed.test.loss], threads).toEqual([fingerprint, tested.loss]);
  }
});

test("glassnet sweep prints each run's figures, as that run alone gives them", async () => {
  const link = "#data=moons&stop=20&sweep=lr&values=0.01;0.1&seeds=2";
  const printed = execFileSync("node", ["dist/cli/glassnet.js", "sweep", link], {
    encoding: "utf8",
  });
  const [header, ...rows] = printed.trim().split(/\r?\n/);
  expect(header).toBe(
    "lr,seed,epoch,train_loss,train_accuracy,test_loss,test_accuracy,diverged,fingerprint",
  );
  const wanted = [];
  for (const lr of [0.01, 0.1]) {
    for (const seed of [1, 2]) {
      const {
        train,
        test: tested,
        fingerprint,
      } = await report(`#data=moons&lr=${lr}&seed=${seed}`, 20);
      wanted.push(
        [
          lr,
          seed,
          20,
          train.loss,
          train.accuracy,
          tested.loss,
          tested.accuracy,
          false,
          fingerprint,
        ].join(),
      );
    }
  }
  expect(rows).toEqual(wanted);
});

const printedBy = (options, body) =>
  execFileSync(
    "node",
    [...options, "-e", `import("./dist/cli/package.js").then(async ({ run }) => { ${body} })`],
    { env: { ...process.env, GLASSNET_THREADS: "2" }, encoding: "utf8" },
  );

test("runs that share the threads' memory give theirs back", () => {
  // Each takes over a tenth of all that the module may have.
  const link = "#data=noise&dimensions=500&count=8&hidden=1024,1024,1024,1024&stop=1";
  const body = `for (let i = 0; i < 14; i++) console.log((await run("${link}")).epoch)`;
  expect(printedBy([], body)).toBe("1\n".repeat(14));
});

test.each([[[]], [["--input-type=module"]]])("a large run leaves no global, with %j", (options) => {
  const body = `console.log((await run("#hidden=200,200&batch=full&stop=2")).epoch, typeof Worker)`;
  expect(printedBy(options, body)).toBe("2 undefined\n");
});
