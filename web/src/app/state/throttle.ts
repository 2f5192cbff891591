/** A job that grows with the experiment may take this share of the page's time. */
const SHARE_OF_TIME = 1 / 20;

/** Runs the job at once if it has rested, and else when it has. `flush` cuts the rest short. */
export function throttled(job: () => void, restMs: number) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let restedAt = 0;
  const flush = (): void => {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    const start = performance.now();
    job();
    const end = performance.now();
    restedAt = end + Math.max(restMs, (end - start) / SHARE_OF_TIME);
  };
  const request = (): void => {
    timer ??= setTimeout(flush, restedAt - performance.now());
  };
  return { request, flush };
}
