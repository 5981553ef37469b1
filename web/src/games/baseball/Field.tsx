/** The ball field: base cards, runners, outs, and the cards that await an answer. */

import type { JSX } from "preact";
import type { Schemas, ViewOf } from "../../api/types.ts";
import { CardFace, OUTLINE } from "../../cards/Card.tsx";
import { cardName } from "../../cards/decks.ts";
import { classes } from "../../ui/classes.ts";
import { diamond } from "../../ui/shapes.ts";
import { type Key, t } from "../../words/index.ts";
import { inningName } from "./LineScore.tsx";
import { BASES, BaseCard, Grounds, Runner } from "./Park.tsx";

type Outcome = Schemas["BaseballOutcome"];

const FIELD_BOX = "-270 -226 540 452";

function basesRun(
  outcome: Outcome | null | undefined,
  index: number,
  view: ViewOf<"baseball">,
): number {
  if (outcome?.kind === "hit") return outcome.bases;
  const moved = outcome?.kind === "stolen" || outcome?.kind === "sacrificed";
  return moved && view.bases[index - 1]?.base === outcome.from ? 1 : 0;
}

const CALLS: Partial<Record<Outcome["kind"], Key>> = {
  weak_hit: "web-baseball-call-out",
  caught: "web-baseball-call-caught-out",
  forced_at_first: "web-baseball-call-forced-out",
  forced_out: "web-baseball-call-forced-out",
  sacrificed: "web-baseball-call-sacrifice",
  stolen: "web-baseball-call-stolen-base",
  caught_stealing: "web-baseball-call-caught-stealing",
  picked_off: "web-baseball-call-picked-off",
  safe: "web-baseball-call-safe",
};

/** The umpire's words on a move: on the play itself, and then on what it has ended. */
function callsOf({ play, outcome, half_ended, over }: Schemas["BaseballEvent"]): string[] {
  const call = outcome && CALLS[outcome.kind];
  const result =
    outcome?.kind === "hit"
      ? t("web-baseball-call-hit", { bases: outcome.bases })
      : call && t(call);
  const calls = [
    result ?? (play.kind === "cancel" && t("web-baseball-call-cancelled")),
    half_ended &&
      (half_ended === "outs" ? t("web-baseball-call-third-out") : t("web-baseball-call-no-turns")),
    half_ended && (over ? t("web-baseball-final") : t("web-baseball-call-change")),
  ];
  return calls.filter((call) => typeof call === "string");
}

interface BetterPlayProps {
  view: ViewOf<"baseball">;
  play: Schemas["BaseballChoice"];
  /** How many cards lie on the mound already. */
  beside: number;
}

/** The cards of a better move on the mound, and a mark on the base that it concerns. */
function BetterPlay({ view, play, beside }: BetterPlayProps): JSX.Element {
  const base = BASES[view.bases.findIndex((at) => at.base === play.base)];
  return (
    <>
      {base && <path class="better-mark" d={diamond(64, 78, base)} />}
      {play.cards.map((card, i, { length }) => (
        <g
          key={card}
          transform={`translate(${(i - (length - 1) / 2) * 62 + beside * 40} 0) scale(.8)`}
        >
          <CardFace card={card} deck={view.deck} />
          <path class="better-mark" d={OUTLINE} />
        </g>
      ))}
    </>
  );
}

interface FieldProps {
  view: ViewOf<"baseball">;
  ply: number;
  last: Schemas["BaseballEvent"] | undefined;
  /** The cards of the viewer's move, which the view does not have yet. */
  thrown: string[];
  /** A better move than the one that was made. */
  better: Schemas["BaseballChoice"] | undefined;
}

export function Field({ view, ply, last, thrown, better }: FieldProps): JSX.Element {
  const { deck, announced, challenge } = view;
  const inPlay = [
    ...(announced?.cards ?? []),
    ...(challenge ? [challenge.with.card] : []),
    ...thrown,
  ];
  // A call is for one position, and never stands over the cards of the next play.
  const calls = last && inPlay.length === 0 && !better ? callsOf(last) : [];
  const inning = inningName(view);
  const bases = view.bases.map(({ base, card, worth, runner: margin }) => {
    const state = { base, card: cardName(card, deck), worth };
    return margin === null
      ? t("web-baseball-base-empty", state)
      : t("web-baseball-base-taken", { ...state, margin });
  });
  return (
    <svg
      class="field-plan"
      viewBox={FIELD_BOX}
      role="img"
      aria-label={[t("web-baseball-field", { inning, outs: view.outs }), ...bases].join(" ")}
    >
      <Grounds />
      {view.bases.map(({ base, card, worth }, index) => (
        <BaseCard key={base} index={index} card={card} worth={worth} deck={deck} />
      ))}
      {view.bases.map(
        ({ base, runner }, index) =>
          runner !== null && (
            <Runner
              key={base}
              index={index}
              side={view.offense}
              margin={runner}
              ran={basesRun(last?.outcome, index, view)}
            />
          ),
      )}
      {inPlay.map((card, i) => (
        <g
          key={card}
          transform={`translate(${(i - (inPlay.length - 1) / 2) * 62} 0) rotate(${i % 2 ? 9 : -9})`}
        >
          <g class="landing thrown">
            <CardFace card={card} deck={deck} />
          </g>
        </g>
      ))}
      {better && <BetterPlay view={view} play={better} beside={inPlay.length} />}
      <g key={ply} class="landing">
        {calls.map((call, i) => (
          <text key={call} class="call" y={12 + (i - (calls.length - 1) / 2) * 38}>
            {call}
          </text>
        ))}
      </g>
      <g class="tally" transform="translate(-254 -192)">
        <text>{t("web-baseball-outs")}</text>
        {[0, 1, 2].map((out) => (
          <path
            key={out}
            class={classes(out < view.outs && "lit")}
            d={diamond(14, 17, { x: 14 + out * 34, y: 28 })}
          />
        ))}
      </g>
      <g class="tally right" transform="translate(254 -192)">
        <text>{t("web-baseball-turns-left")}</text>
        <text class="figure" y={42}>
          {view.turns_left}
        </text>
      </g>
      <g class="tally" transform="translate(-254 208)">
        <text>{inning}</text>
      </g>
      <g class="tally right" transform="translate(254 208)">
        <text y={-42}>{t("web-baseball-runs")}</text>
        <text class="figure">{view.sides.map(({ runs }) => runs).join("–")}</text>
      </g>
    </svg>
  );
}
