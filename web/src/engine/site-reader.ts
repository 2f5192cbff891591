import type { SiteReader } from "./images";

async function download(url: URL, onBytes: (count: number) => void): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(response.statusText);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, next) {
      onBytes(piece.length);
      next.enqueue(piece);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

/** Rejects on plain HTTP, and where storage is blocked. */
const openCache = async (): Promise<Cache> => caches.open("glassnet-data");

/**
 * Fetches files from the site at this address, and keeps a copy for when there is no network. The
 * network comes first, so that a Wi-Fi sign-in page that was kept by mistake is soon replaced.
 */
export const siteReader =
  (site: string): SiteReader =>
  async (path, onBytes) => {
    const url = new URL(path, site);
    try {
      const bytes = await download(url, onBytes);
      openCache()
        .then((cache) => cache.put(url, new Response(bytes)))
        .catch(() => undefined);
      return new Uint8Array(bytes);
    } catch (error) {
      const kept = await (await openCache()).match(url);
      if (!kept) throw error;
      return new Uint8Array(await kept.arrayBuffer());
    }
  };
