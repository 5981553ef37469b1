/** The games as the server describes them. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { http, persistently } from "../api/http.ts";
import type { Description, Preset } from "../api/types.ts";
import { type Fetched, useFetched } from "../api/use-fetched.ts";
import { tell } from "../words/index.ts";

const catalogue = signal<Description[]>([]);

/** Fetches the descriptions, unless an earlier page has. */
export function useCatalogue(): Fetched<Description[]> {
  const known = catalogue.value.length > 0 ? catalogue.value : undefined;
  const { data, error, reload } = useFetched("/api/v1/games", known ? null : {});
  useEffect(() => {
    if (data) catalogue.value = data.games;
  }, [data]);
  return { data: known, error, reload };
}

export function described(game: string): Description | undefined {
  return catalogue.value.find(({ id }) => id === game);
}

/** The id of the preset that the server puts first. */
export async function bestPreset(game: string): Promise<string | undefined> {
  if (!described(game))
    catalogue.value = (await persistently(() => http("GET", "/api/v1/games"))).games;
  return described(game)?.presets?.[0]?.id;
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
