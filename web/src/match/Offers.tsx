/** Draws, takebacks and rematches: what is on offer, and the buttons that answer. */

import type { JSX } from "preact";
import { ask } from "../api/connection.ts";
import type { Match, Offer, Schemas } from "../api/types.ts";
import { Action } from "../ui/Action.tsx";
import { seatName } from "../ui/Name.tsx";
import { t } from "../words/index.ts";
import { seatNames } from "./story.ts";

type OpenOffer = Schemas["OpenOffer"];

export function makeOffer(match: Match, offer: Offer): Promise<unknown> {
  return ask({ type: "offer", match: match.id, offer });
}

/** The offer that concerns the viewer most: one that awaits their answer, or else their own. */
export function openOffer({ offers, seat }: Match): OpenOffer | undefined {
  if (seat === null) return undefined;
  return offers.find(({ seats }) => !seats.includes(seat)) ?? offers[0];
}

/** An offer in words, with whether those who would play the rematch are still here. */
export function tellOffer(match: Match, { offer, seats }: OpenOffer, online: string[]): string {
  const asker = seats[0] ?? 0;
  const gone = match.players.flatMap(({ seat, player }) =>
    offer === "rematch" && player && seat !== match.seat && !online.includes(player.id) ? seat : [],
  );
  const name = seatName(match, asker);
  const stance = !seats.includes(match.seat ?? -1)
    ? "asked"
    : asker === match.seat
      ? "asking"
      : "agreed";
  if (gone.length === 0) return t("web-offer", { stance, offer, name });
  if (stance === "asked" && gone.join() === `${asker}`) return t("web-offer-asker-gone", { name });
  return t("web-offer-some-gone", {
    stance,
    name,
    gone: seatNames(match, gone),
    count: gone.length,
  });
}

export function Answers({ match, open }: { match: Match; open: OpenOffer }): JSX.Element {
  const { offer, seats } = open;
  const agreed = seats.includes(match.seat ?? -1);
  return (
    // Another offer gets other buttons, so that no press or focus passes from one to the next.
    <div class="row answers" key={`${offer} ${seats[0]} ${agreed}`}>
      {!agreed && (
        <Action primary sudden run={() => ask({ type: "accept", match: match.id, offer })}>
          {t("web-offer-accept")}
        </Action>
      )}
      <Action sudden run={() => ask({ type: "decline", match: match.id, offer })}>
        {agreed ? t("web-offer-withdraw") : t("web-offer-decline")}
      </Action>
    </div>
  );
}
