// Colyseus in memory, sending a patch after each move and on no timer.

import { type Client, Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const Board = schema({ cells: t.array("uint8"), turn: t.uint8() }, "Board");

class Trivial extends Room {
  override maxClients = 2;
  override patchRate = null;
  override state = new Board();

  override onCreate(): void {
    this.state.cells.push(...Array<number>(150).fill(0));
    this.state.turn = 0;
    this.onMessage("move", (client: Client, [from, to]: [number, number]): void => {
      if (this.clients[this.state.turn] !== client) return;
      for (const cell of [from, to]) this.state.cells[cell] ^= 1;
      this.state.turn ^= 1;
      this.broadcastPatch();
    });
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("trivial", Trivial);
await server.listen(Number(process.env.PORT), "127.0.0.1");
