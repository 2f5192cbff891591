/**
 * Takes unpacking, the charts' evaluations and distortion off the thread that trains. It needs no
 * shared memory. That thread does whatever fails or is late, so a helper that dies costs only time.
 */

import { type Remote, transfer } from "comlink";
import { clientOf } from "../runtime/workers";
import type { HelperService } from "./helper-worker";
import HELPER_WORKER from "./helper-worker.ts?worker&url";
import type { ImageLibrary, Unpacker } from "./images";
import type { Session } from "./session";

/** Its workers start while the files are on their way, and end with the last of them. */
export function unpacker(site: string, workers: number): Unpacker {
  const clients = Array.from({ length: workers }, () =>
    clientOf<HelperService>(HELPER_WORKER, { site }),
  );
  let unfinished = 0;
  return (files) =>
    clients[unfinished++ % workers]
      .call(async (worker) => worker.unpack(await files))
      .finally(() => {
        if (--unfinished === 0) for (const client of clients) client.close();
      });
}

export class Helper {
  private readonly client;
  /** The session that the worker has a copy of, or is getting one of. */
  private attended?: { session: Session; isReady: boolean };
  private opening: Promise<unknown> = Promise.resolve();

  constructor(site: string) {
    this.client = clientOf<HelperService>(HELPER_WORKER, { site });
  }

  /** Call it after each slice of training. */
  attend(session: Session, library: ImageLibrary): void {
    if (this.attended?.session !== session) this.open(session, library);
    if (!this.attended?.isReady) return;
    const { run } = session;
    for (const errand of run.recordErrands()) {
      this.send(
        (worker) => worker.record(transfer(errand, [errand.parameters.buffer])),
        (record) => run.deliverRecord(errand.ticket, record),
      );
    }
    for (const errand of run.distortionErrands()) {
      this.send(
        (worker) => worker.distort(errand),
        (images) => run.deliverImages(errand.ticket, images),
      );
    }
  }

  /** Call it before a session is closed. */
  leave(): void {
    this.attended = undefined;
  }

  private open(session: Session, library: ImageLibrary): void {
    const attended = { session, isReady: false };
    this.attended = attended;
    this.opening = this.opening.then(() => {
      if (this.attended !== attended) return;
      return this.send(
        async (worker) => {
          for (const name of await worker.lacking(library.shards)) {
            const packed = library.lend(name);
            await worker.adopt(name, transfer(packed, [packed.ink.buffer]));
          }
          await worker.open(session.experiment.settings, session.assets);
        },
        () => {
          attended.isReady = true;
          session.run.deferRecords();
        },
      );
    });
  }

  private async send<Result>(
    errand: (worker: Remote<HelperService>) => Promise<Result>,
    deliver: (result: Result) => void,
  ): Promise<void> {
    const { attended } = this;
    try {
      const result = await this.client.call(errand);
      if (this.attended === attended) deliver(result);
    } catch {
      if (attended) attended.isReady = false;
    }
  }
}
