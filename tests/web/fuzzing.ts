// How long the fuzz tests run, and from where. docs/architecture.md describes the two variables.
export const seconds = Number(process.env.GLASSNET_FUZZ_SECONDS ?? 0);
export const seed = Number(process.env.GLASSNET_FUZZ_FROM ?? 0);
export const LEAST_CASES = 1000;

/** A fuzz test's options. */
export const patience = { timeout: 60_000 + 1000 * seconds };

/** The options of fast-check. */
export const fuzz = seconds
  ? { seed, numRuns: Infinity, interruptAfterTimeLimit: 1000 * seconds }
  : { seed, numRuns: LEAST_CASES };
