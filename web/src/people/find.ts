/** Finding a player by what someone has typed or pasted. */

import { http } from "../api/http.ts";
import { isRefusal } from "../api/refusal.ts";
import type { Player } from "../api/types.ts";
import { me } from "../state/session.ts";
import { t } from "../words/index.ts";

export function isId(text: string): boolean {
  return /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i.test(text);
}

/** The name or id in `typed`, which may be a link to a profile. */
function nameIn(typed: string): string {
  const linked = typed.match(/\/players\/([^/?#\s]+)/)?.[1];
  try {
    return linked ? decodeURIComponent(linked) : typed.trim();
  } catch {
    return typed.trim();
  }
}

async function lookUp(player: string): Promise<Player> {
  return (await http("GET", "/api/v1/players/{player}", { path: { player } })).player;
}

/** Those whose name begins with `typed`, or the one whom it links to. */
export async function playersNamed(typed: string): Promise<Player[]> {
  const name = nameIn(typed);
  if (isId(name)) return [await lookUp(name)];
  return (await http("GET", "/api/v1/players", { query: { name } })).players;
}

/** Whom an id, a name or a link means. Guests can share a name, so one whom the player has met comes first. */
export async function playerOf(typed: string): Promise<Player> {
  const text = nameIn(typed);
  try {
    const same = ({ name }: Player): boolean =>
      name.localeCompare(text, "en", { sensitivity: "accent" }) === 0;
    const own = me.peek();
    const known = isId(text)
      ? undefined
      : [...(own ? [own] : []), ...(await playersNamed(text))].find(same);
    return known ?? (await lookUp(text));
  } catch (error) {
    if (!isRefusal(error, "not_found", "invalid", "malformed")) throw error;
    throw new Error(
      isId(text) ? t("web-people-unknown-id") : t("web-people-unknown-name", { name: text }),
    );
  }
}
