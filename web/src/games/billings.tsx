/** How our own games are introduced. The first page is drawn from this, without their tables. */

import type { OwnGame } from "../api/types.ts";
import { Spread } from "../cards/Spread.tsx";
import { Poster as BaseballPoster } from "./baseball/Park.tsx";
import { Poster as CombatPoster } from "./combat/Poster.tsx";
import type { OwnBilling } from "./game.ts";

export const BILLINGS: Record<OwnGame, OwnBilling> = {
  combat: {
    name: "combat-name",
    tagline: "web-combat-tagline",
    blurb: "web-combat-blurb",
    hasPuzzles: true,
    Poster: CombatPoster,
  },
  fantan: {
    name: "fantan-name",
    tagline: "web-fantan-tagline",
    blurb: "web-fantan-blurb",
    hasPuzzles: false,
    Poster: () => <Spread rows={["8S . 8D .", ". 7D . 7C"]} />,
  },
  baseball: {
    name: "baseball-name",
    tagline: "web-baseball-tagline",
    blurb: "web-baseball-blurb",
    hasPuzzles: false,
    Poster: BaseballPoster,
  },
  cornerstones: {
    name: "web-cornerstones-name",
    tagline: "web-cornerstones-tagline",
    blurb: "web-cornerstones-blurb",
    isPatience: true,
    hasPuzzles: true,
    Poster: () => <Spread rows={[". KH . JC", "QS . AD ."]} />,
  },
  tomb: {
    name: "tomb-name",
    tagline: "web-tomb-tagline",
    blurb: "web-tomb-blurb",
    isPatience: true,
    hasPuzzles: true,
    Poster: () => <Spread rows={[". 7S . 7H .", "# . 6D . #"]} />,
  },
};
