// boardgame.io with no undo, no deltas and only WebSockets: in memory, or on the Postgres at PGHOST.

import { Server as Listener } from "node:net";
import { PostgresStore } from "bgio-postgres";
import { Server, SocketIO } from "boardgame.io/dist/cjs/server.js";

type Board = { cells: number[] };

const trivial = {
  name: "trivial",
  disableUndo: true,
  turn: { minMoves: 1, maxMoves: 1 },
  setup: (): Board => ({ cells: Array<number>(150).fill(0) }),
  moves: {
    move({ G }: { G: Board }, from: number, to: number): void {
      for (const cell of [from, to]) G.cells[cell] ^= 1;
    },
  },
};

const { PGHOST, PGPORT, PGUSER, PGDATABASE, PORT } = process.env;
const db = PGHOST
  ? new PostgresStore({
      host: PGHOST,
      port: Number(PGPORT),
      username: PGUSER,
      database: PGDATABASE,
      logging: false,
      pool: { max: 12 },
    })
  : undefined;
const transport = new SocketIO({ socketOpts: { transports: ["websocket"] } });
const server = Server({ games: [trivial], origins: false, db, transport });

// It has no setting for the address, and would listen on every interface.
const listen = Listener.prototype.listen;
Listener.prototype.listen = function (port: number, listening: () => void): Listener {
  return listen.call(this, port, "127.0.0.1", listening);
};
await server.run(Number(PORT));
