import { gunzip } from "./gunzip";
import type { SiteReader } from "./images";

/** How long the server may send nothing at all. */
const SILENCE_MS = { withCopy: 4000, without: 30_000 };

/** A browser runs six downloads at once, so one that waits its turn lives on the others' news. */
const waiting = new Set<() => void>();

async function download(url: URL, onBytes: (count: number) => void, silenceMs: number) {
  const stopper = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const waitAfresh = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stopper.abort(), silenceMs);
  };
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, next) {
      for (const each of waiting) each();
      onBytes(piece.length);
      next.enqueue(piece);
    },
  });
  waiting.add(waitAfresh);
  waitAfresh();
  try {
    const response = await fetch(url, { signal: stopper.signal });
    if (!response.ok || !response.body) throw new Error(response.statusText);
    return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
  } finally {
    waiting.delete(waitAfresh);
    clearTimeout(timer);
  }
}

/** Rejects on plain HTTP, and where storage is blocked. */
const openCache = async (): Promise<Cache> => caches.open("glassnet-data");

/** A blob is not read until it is wanted. */
async function copyOf(url: URL): Promise<Blob | undefined> {
  return (await (await openCache()).match(url))?.blob();
}

/**
 * Fetches gzipped files from the site at this address, and keeps a copy for when the network fails.
 * The network comes first, since a new version of the site may bring a new file.
 */
export const siteReader =
  (site: string): SiteReader =>
  async (path, onBytes) => {
    const url = new URL(path, site);
    const copy = await copyOf(url).catch(() => undefined);
    try {
      const bytes = await download(url, onBytes, SILENCE_MS[copy ? "withCopy" : "without"]);
      if (copy?.size === bytes.length) return bytes;
      // Only a whole file replaces the copy: a sign-in page or a cut download does not unpack.
      if (copy) await gunzip(bytes);
      openCache()
        .then((cache) => cache.put(url, new Response(bytes)))
        .catch(() => undefined);
      return bytes;
    } catch (error) {
      if (!copy) throw error;
      return new Uint8Array(await copy.arrayBuffer());
    }
  };
