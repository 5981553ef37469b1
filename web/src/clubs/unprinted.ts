/** Login slips that have yet to be put away. They outlast a change of page, and are never stored. */

import { effect, signal } from "@preact/signals";
import type { Schemas } from "../api/types.ts";
import { hold } from "../install/holds.ts";
import { token } from "../state/session.ts";

type Slip = Schemas["Slip"];

const held = signal<Record<string, Slip[]>>({});
effect(() => (Object.values(held.value).flat().length > 0 ? hold() : undefined));

export function slipsOf(club: string): Slip[] {
  return held.value[club] ?? [];
}

/** An account's new slip takes the place of its old one. */
export function addSlips(club: string, slips: Slip[]): void {
  putAway(club, slips);
  held.value = { ...held.value, [club]: [...slipsOf(club), ...slips] };
}

export function putAway(club: string, whose: Pick<Slip, "player">[]): void {
  const kept = slipsOf(club).filter((old) => !whose.some((it) => it.player.id === old.player.id));
  held.value = { ...held.value, [club]: kept };
}

// They are not for whoever logs in next.
effect(() => {
  token.value;
  held.value = {};
});
