/** The games as the server describes them. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Description } from "../api/types.ts";
import { type Fetched, useFetched } from "../api/use-fetched.ts";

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
