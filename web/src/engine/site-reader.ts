import type { SiteReader } from "./images";

/** Fetches files from the site at this address. */
export const siteReader =
  (site: string): SiteReader =>
  async (path, onBytes) => {
    const response = await fetch(new URL(path, site));
    if (!response.ok || !response.body) throw new Error(response.statusText);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(piece, next) {
        onBytes(piece.length);
        next.enqueue(piece);
      },
    });
    return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
  };
