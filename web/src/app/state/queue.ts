import { callPlayer, handleFailure } from "./connection";

let last: Promise<unknown> = Promise.resolve();

/**
 * Commands run one at a time, so that the page's experiment and the worker's never part. Resolves
 * to whether the command succeeded; a failure has been shown to the user by then.
 */
export function enqueue(command: () => Promise<unknown>): Promise<boolean> {
  const result = last.then(command).then(
    () => true,
    (error) => handleFailure(error).then(() => false),
  );
  last = result;
  return result;
}

export const tellPlayer = (use: Parameters<typeof callPlayer>[0]): Promise<boolean> =>
  enqueue(() => callPlayer(use));
