import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import type { Command } from "commander";
import sirv from "sirv";
import { integer, readOrThrow } from "../../../web/src/experiment/fields";
import { SITE } from "../site";

const USUAL_PORT = 8080;

/** For "every interface", the addresses at which others in the room can reach this machine. */
function hostsFor({ address, family }: AddressInfo): string[] {
  if (address !== "0.0.0.0" && address !== "::") {
    return [family === "IPv6" ? `[${address}]` : address];
  }
  const outside = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter((each) => each.family === "IPv4" && !each.internal);
  return [...outside.map((each) => each.address), "127.0.0.1"];
}

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("serve the page, and print its address")
    .option("--port <n>", `the port (default: ${USUAL_PORT}, or else any that is free)`, (text) =>
      readOrThrow("--port", integer(0, 65535), text),
    )
    .option("--host <host>", "the interface; 0.0.0.0 serves the whole room", "127.0.0.1")
    .action(async ({ port, host }: { port?: number; host: string }) => {
      // In this mode sirv reads the folder on each request, and has browsers check their copies.
      const server = createServer(sirv(SITE, { dev: true, etag: true }));
      const listen = (wanted: number) => once(server.listen(wanted, host), "listening");
      await (port === undefined ? listen(USUAL_PORT).catch(() => listen(0)) : listen(port));
      const bound = server.address() as AddressInfo;
      for (const name of hostsFor(bound)) console.log(`http://${name}:${bound.port}/`);
    });
}
