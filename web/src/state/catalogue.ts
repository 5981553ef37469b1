/** The games as the server describes them. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Description, Schemas } from "../api/types.ts";
import { useFetched } from "../api/use-fetched.ts";

const catalogue = signal<Description[]>([]);

/** Fetches the descriptions, unless an earlier page has. */
export function useCatalogue(): void {
  const { data } = useFetched<Schemas["Games"]>(catalogue.value.length ? null : "games");
  useEffect(() => {
    if (data) catalogue.value = data.games;
  }, [data]);
}

export function described(game: string): Description | undefined {
  return catalogue.value.find(({ id }) => id === game);
}
