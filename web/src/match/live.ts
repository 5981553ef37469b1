/** One match as it unfolds: its state, log and chat, and the player's move until it is stored. */

import { batch, signal } from "@preact/signals";
import { ask, gatherAt, reconnecting, type Subscription, subscribe } from "../api/connection.ts";
import { http, persistently } from "../api/http.ts";
import { isPassing, isRefusal, Refusal, reason } from "../api/refusal.ts";
import type {
  ChatLine,
  Entry,
  Match,
  Message,
  Player,
  Schemas,
  ServerMessage,
} from "../api/types.ts";
import { drawNonce } from "../deal/receipts.ts";
import { notifyFailure } from "../state/notice.ts";
import { me, setPlayer } from "../state/session.ts";

const RESEND_MS = 500;
/** With so many spectators, more are better spread over the nodes. */
const CROWD = 100;

export class LiveMatch implements Subscription {
  readonly match = signal<Match | null>(null);
  readonly entries = signal<Entry[]>([]);
  readonly chat = signal<ChatLine[]>([]);
  readonly presence = signal<Schemas["Presence"]>({ online: [], spectators: 0 });
  /** Why the match cannot be shown. */
  readonly closed = signal<string | null>(null);
  /** The player's move, from when it is made until the server has stored or refused it. */
  readonly pending = signal<string | null>(null);
  /** Why the last move was refused. */
  readonly refusal = signal<string | null>(null);
  readonly hint = signal<string | null>(null);
  /** When the clocks were read, by `performance.now()`. */
  heardAt = 0;

  readonly #name: string;
  readonly #onPage: boolean;
  #open = false;
  #nonceSent = false;
  #brief = true;
  #recalling = false;

  /** `name` is the match's id or its code. One that is not `onPage` is followed from afar. */
  constructor(name: string, onPage = true) {
    this.#name = name;
    this.#onPage = onPage;
  }

  /** Follows the match until the function that this returns is called. */
  open(): (unwatch?: boolean) => void {
    this.#open = true;
    const unsubscribe = subscribe(this);
    const sayWhere = (): void => {
      // A new socket says it anyway.
      if (this.#onPage && !reconnecting.peek()) this.resume().catch(() => {});
    };
    document.addEventListener("visibilitychange", sayWhere);
    return (unwatch = true) => {
      this.#open = false;
      document.removeEventListener("visibilitychange", sayWhere);
      unsubscribe(unwatch ? { type: "unwatch", match: this.#name } : undefined);
    };
  }

  async resume(tries = 3): Promise<void> {
    const since = this.match.peek()?.seq ?? (this.#onPage ? 0 : null);
    const brief = since === 0 && this.#brief;
    const watch = { match: this.#name, since, away: this.#isAway(), ...(brief && { brief }) };
    try {
      const answer = await ask<Message<"watching">>({ type: "watch", ...watch });
      this.#nonceSent = false;
      batch(() => {
        this.closed.value = null;
        this.chat.value = answer.chat;
        this.presence.value = answer.presence;
        this.#advance(answer.match, answer.entries);
      });
      if (this.#onPage) void this.#recall();
    } catch (error) {
      if (isPassing(error)) throw error;
      if (brief && isRefusal(error, "invalid")) {
        // In the middle of an upgrade, the socket may have reached a node that does not know it.
        this.#brief = false;
        return this.resume();
      }
      if (tries > 1 && this.match.peek() && isRefusal(error, "limit_reached")) {
        // The socket that this one replaces may still be counted.
        await new Promise((resolve) => setTimeout(resolve, RESEND_MS));
        return this.resume(tries - 1);
      }
      this.closed.value = reason(error);
    }
  }

  hear(message: ServerMessage): void {
    const match = this.match.peek();
    if (!match || !("match" in message) || message.match !== match.id) return;
    if (message.type === "update" && message.state.seq > match.seq) {
      // The server leaves `sealed` out once it is false.
      const info = message.info && { sealed: false, ...message.info };
      const next = { ...match, ...info, ...message.state };
      batch(() => this.#advance(next, [message.entry]));
    } else if (message.type === "chat") {
      const gone = new Set([...message.removed, ...message.lines.map((line) => line.number)]);
      const kept = this.chat.peek().filter((line) => !gone.has(line.number));
      this.chat.value = [...kept, ...message.lines].sort((a, b) => a.number - b.number);
    } else if (message.type === "presence") {
      this.presence.value = message.presence;
    } else if (message.type === "closed") {
      this.closed.value = reason(new Refusal(message.problem));
    }
  }

  /** Makes a move. One that is not on offer is sent too, so that the server can say why not. */
  readonly play = async (move: string): Promise<void> => {
    const match = this.match.peek();
    if (!match || this.pending.peek()) return;
    this.refusal.value = null;
    if (match.legal.includes(move)) this.pending.value = move;
    const { ply, seq } = match;
    while (this.#open) {
      try {
        await ask({ type: "move", match: this.#name, ply, seq, move });
        return;
      } catch (error) {
        if (isPassing(error)) {
          await new Promise((resolve) => setTimeout(resolve, RESEND_MS));
          continue;
        }
        if (this.match.peek()?.ply === ply) this.pending.value = null;
        // A stale move has lost to the player's other tab, whose move is on the board by now.
        if (!isRefusal(error, "stale")) this.refusal.value = reason(error);
        return;
      }
    }
  };

  readonly askHint = async (): Promise<void> => {
    try {
      const { hint } = await ask<Message<"hint">>({ type: "hint", match: this.#name });
      if (hint.ply === this.match.peek()?.ply) this.hint.value = hint.move;
    } catch (error) {
      notifyFailure(error);
    }
  };

  /** Fetches the start of a long log, which came without it so that the table would not wait. */
  async #recall(): Promise<void> {
    const first = this.entries.peek()[0]?.seq ?? 1;
    if (first === 1 || this.#recalling) return;
    this.#recalling = true;
    try {
      const { entries } = await persistently(() =>
        http("GET", "/api/v1/matches/{match}/log", { path: { match: this.#name } }),
      );
      this.entries.value = [...entries.filter(({ seq }) => seq < first), ...this.entries.peek()];
    } catch {
      // Play goes on without it, and the next resumption tries again.
    }
    this.#recalling = false;
  }

  #advance(next: Match, entries: Entry[]): void {
    const before = this.match.peek();
    const tookBack = entries.some((entry) => entry.type === "took_back");
    if (tookBack || next.ply !== before?.ply || next.status !== before.status) {
      this.pending.value = this.refusal.value = this.hint.value = null;
    }
    this.heardAt = performance.now();
    const known = this.entries.peek().at(-1)?.seq ?? 0;
    this.entries.value = [...this.entries.peek(), ...entries.filter(({ seq }) => seq > known)];
    this.match.value = next;
    if (entries.some((entry) => entry.type === "renamed")) this.#rename(next);
    this.#giveNonce(next);
    if (this.#onPage && this.#open && this.#isShared(next)) gatherAt(next.id);
  }

  /** Whether another person plays in the match, and we are not one of a crowd. */
  #isShared({ status, seat, players }: Match): boolean {
    return (
      status === "playing" &&
      (seat !== null || this.presence.peek().spectators < CROWD) &&
      players.some((other) => other.player && other.seat !== seat)
    );
  }

  #rename({ players }: Match): void {
    const current = (id: string | undefined): Player | null | undefined =>
      players.find(({ player }) => player && player.id === id)?.player;
    this.chat.value = this.chat
      .peek()
      .map((line) => ({ ...line, player: current(line.player.id) ?? line.player }));
    const own = current(me.peek()?.id);
    if (own && own.kind !== "deleted") setPlayer(own);
  }

  #isAway(): boolean {
    return !this.#onPage || document.hidden;
  }

  #giveNonce(match: Match): void {
    // The server would take it as a sign that the player is there.
    if (match.wait_for_all && this.#isAway()) return;
    const due = match.players.some(({ seat, nonce_due }) => seat === match.seat && nonce_due);
    if (!due || match.status !== "waiting" || this.#nonceSent) return;
    this.#nonceSent = true;
    // If it is lost, the match starts without it, or the next socket sends another.
    ask({ type: "nonce", match: this.#name, nonce: drawNonce(match) }).catch(() => {});
  }
}
