/** The pad's worker: a second instance of the module, so that an answer never waits for training. */

import { Problem } from "../../i18n/problems/digits";
import { serve } from "../../runtime/workers";
import { loadCore } from "../module";
import { siteReader } from "../site-reader";
import type { Model } from "./model";
import { PadReader } from "./pad-reader";

/** Sharp enough for a digit that fills a fiftieth of a photograph's width. */
const LONGEST_SIDE = 3000;

async function pixelsOf(file: Blob): Promise<ImageData> {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(LONGEST_SIDE / Math.max(bitmap.width, bitmap.height), 1);
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const context = new OffscreenCanvas(width, height).getContext("2d", {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}

/**
 * Frees an array at once, by sending it where nobody listens. One that came in a message is
 * otherwise kept until a full collection, for which Chromium waits until some 64 MB have piled up.
 */
function release({ buffer }: ArrayBufferView): void {
  const { port1, port2 } = new MessageChannel();
  port2.close();
  port1.postMessage(null, [buffer]);
  port1.close();
}

class WorkerPadReader extends PadReader {
  useYours(model: Model): void {
    this.use("yours", model);
    release(model.parameters);
  }

  async readPictureFile(file: File) {
    const pixels = await pixelsOf(file).catch(() => {
      throw new Problem("picture-unreadable", { name: file.name });
    });
    return this.readPicture(pixels);
  }
}

export type { WorkerPadReader };

serve(async (site) => new WorkerPadReader(await loadCore(), siteReader(site)));
