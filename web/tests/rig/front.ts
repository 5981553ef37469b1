/** A proxy on loopback, which a test tells where each request goes. It sees the worker's too. */

import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, request } from "node:http";
import { type AddressInfo, connect } from "node:net";
import { pipeline } from "node:stream";
import type { Server } from "./programs.ts";

/** A server and the path to ask it for, a page of the proxy's own, or null for a 502. */
export type Routing = (
  path: string,
  headers: IncomingHttpHeaders,
) => [Server, string] | string | null;

export async function startFront(route: Routing) {
  const asked: string[] = [];
  const tunnels = new Set<{ destroy(): void }>();
  const front = createServer((incoming, answer) => {
    const { url = "", method, headers } = incoming;
    asked.push(url);
    const to = route(url, headers);
    if (!Array.isArray(to)) return void answer.writeHead(to ? 200 : 502).end(to ?? "Bad Gateway");
    const onward = request({ host: "127.0.0.1", port: to[0].port, path: to[1], method, headers });
    onward.on("response", (reply) =>
      pipeline(reply, answer.writeHead(reply.statusCode ?? 502, reply.headers), () => {}),
    );
    incoming.pipe(onward.on("error", () => answer.destroy()));
  });
  front.on("upgrade", ({ url = "", headers }, socket) => {
    const to = route(url, headers);
    if (!Array.isArray(to)) return void socket.destroy();
    const onward = connect(to[0].port, "127.0.0.1");
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${to[1]} HTTP/1.1\r\n${lines.join("")}\r\n`);
    tunnels.add(socket);
    pipeline(socket, onward, socket, () => tunnels.delete(socket));
  });
  await once(front.listen(0, "127.0.0.1"), "listening");

  function stop(): void {
    for (const tunnel of tunnels) tunnel.destroy();
    front.close().closeAllConnections();
  }
  // Loopback by its number is a secure context, which a worker needs.
  return { url: `http://127.0.0.1:${(front.address() as AddressInfo).port}/`, asked, stop };
}
