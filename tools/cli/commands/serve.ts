import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import type { Command } from "commander";
import sirv from "sirv";
import { integer, readOrThrow } from "../../../web/src/experiment/fields";
import ISOLATION from "../../../web/src/runtime/isolation.json";
import { SITE } from "../site";

interface Place {
  host: string;
  port: number;
}

const ANSWER_MS = 3000;

const readPort = (text: string): number => readOrThrow("--port", integer(0, 65535), text);

const isEveryInterface = (host: string): boolean => host === "0.0.0.0" || host === "::";

const addressOf = ({ host, port }: Place): string =>
  `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;

/** For every interface, the addresses at which others in the room can reach this machine. */
function hostsFor(host: string): string[] {
  if (!isEveryInterface(host)) return [host];
  const outside = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter((each) => each.family === "IPv4" && !each.internal);
  return [...outside.map((each) => each.address), "127.0.0.1"];
}

async function isGlassnetAt(address: string): Promise<boolean> {
  const options = { redirect: "error", signal: AbortSignal.timeout(ANSWER_MS) } as const;
  try {
    const manifest = await (await fetch(`${address}manifest.webmanifest`, options)).json();
    return manifest.name === "Glassnet";
  } catch {
    return false;
  }
}

/** A browser keeps work by address, so moving to another port is for the user to choose. */
async function explainTakenPort({ host, port }: Place, command: Command): Promise<void> {
  const address = addressOf({ host: isEveryInterface(host) ? "127.0.0.1" : host, port });
  if (!(await isGlassnetAt(address))) {
    command.error(
      `Another program is using port ${port}. Stop it, or choose another port with --port.
      Browsers keep saved work by address, so the work saved on port ${port} will not show there.`,
    );
  }
  const running = `Glassnet is already running at ${address}`;
  // That one may be out of the room's reach.
  if (isEveryInterface(host)) command.error(`${running}. Stop it first, to serve on ${host}.`);
  console.error(`${running}. Open that, or stop it first to serve this copy.`);
  console.log(address);
}

/**
 * The site's files are public, and a figure in a page of another origin has to read them. Isolation
 * lets the page's threads share memory.
 */
const HEADERS = new Map(Object.entries({ "Access-Control-Allow-Origin": "*", ...ISOLATION }));
const setHeaders = (response: ServerResponse) => response.setHeaders(HEADERS);

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("serve the page, and print its address")
    .option("--port <n>", "the port; 0 takes any that is free", readPort, 8080)
    .option("--host <host>", "the interface; 0.0.0.0 serves the whole room", "127.0.0.1")
    .action(async (place: Place, command: Command) => {
      // In this mode sirv reads the folder on each request, and has browsers check their copies.
      const server = createServer(sirv(SITE, { dev: true, etag: true, setHeaders }));
      try {
        await once(server.listen(place), "listening");
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
        return explainTakenPort(place, command);
      }
      const { address, port } = server.address() as AddressInfo;
      for (const host of hostsFor(address)) console.log(addressOf({ host, port }));
    });
}
