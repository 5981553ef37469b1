/** The games as the server describes them. */

import { batch, effect, signal } from "@preact/signals";
import { reconnecting } from "../api/connection.ts";
import { http, persistently } from "../api/http.ts";
import { reason } from "../api/refusal.ts";
import type { Description, Preset } from "../api/types.ts";
import type { Fetched } from "../api/use-fetched.ts";
import { tell } from "../words/index.ts";

export const catalogue = signal<Description[] | undefined>(undefined);
const failure = signal<string | undefined>(undefined);

async function read(): Promise<void> {
  const { games } = await persistently(() => http("GET", "/api/v1/games"));
  batch(() => {
    failure.value = undefined;
    // An open form holds on to the preset that it was given.
    if (JSON.stringify(games) !== JSON.stringify(catalogue.peek())) catalogue.value = games;
  });
}

function reload(): void {
  read().catch((error) => {
    failure.value = reason(error);
  });
}

/** Reads the descriptions now, and after each break: the server may be back with other games. */
export function startCatalogue(): void {
  effect(() => {
    if (!reconnecting.value) reload();
  });
}

/** For a page that cannot do without the descriptions. */
export function fetchedCatalogue(): Fetched<Description[]> {
  return { data: catalogue.value, error: failure.value, reload };
}

export function described(game: string): Description | undefined {
  return catalogue.value?.find(({ id }) => id === game);
}

/** Waits for the descriptions, if they have yet to come. */
export async function descriptionOf(game: string): Promise<Description | undefined> {
  if (!catalogue.peek()) await read();
  return described(game);
}

/** The seats of the table that one click starts. */
export function usualSeats({ pool, min_seats, max_seats }: Description): number {
  return pool?.seats ?? Math.min(Math.max(min_seats, 2), max_seats);
}

/** The preset that a match or a tournament is played by, if its rules and options are exactly one's. */
export function presetOf(played: { game: string; preset?: string | null }): Preset | undefined {
  return described(played.game)?.presets?.find(({ id }) => id === played.preset);
}

export function presetName({ sentences, name }: Preset): string {
  return tell(sentences.name, name);
}

export function presetMeaning({ sentences, meaning }: Preset): string {
  return tell(sentences.meaning, meaning);
}
