/** Napoleon's Tomb: nine tiles that make one great diamond, with the stock, waste and sixes by it. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Schemas } from "../../api/types.ts";
import { Badge } from "../../cards/Badge.tsx";
import { CardBack, CardFace, HALF, OUTLINE } from "../../cards/Card.tsx";
import { cardName, suitOf } from "../../cards/decks.ts";
import { classes } from "../../ui/classes.ts";
import { type Point, translate } from "../../ui/shapes.ts";
import { t } from "../../words/index.ts";
import { Arrow } from "../Arrow.tsx";
import type { TableProps } from "../game.ts";
import { travel } from "../motion.ts";
import { Spot } from "../Spots.tsx";

type Pile = Schemas["TombPile"];

/** Each pile's place in half cards from the centre. */
const PLACES: Record<Pile["place"] | "stock", [x: number, y: number]> = {
  tomb: [0, 0],
  ne: [1, -1],
  se: [1, 1],
  sw: [-1, 1],
  nw: [-1, -1],
  n: [0, -2],
  e: [2, 0],
  s: [0, 2],
  w: [-2, 0],
  sixes: [2.15, -2.3],
  stock: [-2.15, 2.3],
  waste: [2.15, 2.3],
};

type Place = keyof typeof PLACES;

export function pileName(place: string): string {
  return t("web-tomb-the-pile", { place: place as Place });
}

const FOUNDATIONS: Place[] = ["tomb", "ne", "se", "sw", "nw"];

/** An arrow that goes round, on a stock that the waste can fill again. */
const AGAIN = "M18 8A20 20 0 1 1 16-12M17-27V-11H1";

/** A little over a tile, to leave joints. */
const SPACING = 1.07;

function at(place: Place): Point {
  const [x, y] = PLACES[place];
  return { x: x * HALF.x * SPACING, y: y * HALF.y * SPACING };
}

function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function wanted({ wants }: Pile): string {
  return wants === null ? "" : (suitOf("standard", "C")[wants - 1]?.slice(0, -1) ?? "");
}

/** The piles once a move that the view does not have yet is made. */
function withMove(piles: Pile[], from?: string, to?: string): Pile[] {
  const card = to && piles.find(({ place }) => place === from)?.cards.at(-1);
  if (!card) return piles;
  return piles.map((pile) => {
    if (pile.place === to) return { ...pile, cards: [...pile.cards, card] };
    return pile.place === from ? { ...pile, cards: pile.cards.slice(0, -1) } : pile;
  });
}

function describe(pile: Pile): string {
  const top = pile.cards.at(-1);
  const state = { place: pile.place, top: top ? cardName(top, "standard") : t("web-tomb-empty") };
  return pile.wants === null
    ? t("web-tomb-holds", state)
    : t("web-tomb-takes", { ...state, rank: wanted(pile) });
}

/** The piles that the newest card has left and reached: by the viewer's own move, or else the last one. */
function flightOf({ pending, last }: TableProps<"tomb">): Place[] {
  if (pending) return pending.split("-") as Place[];
  const play = last?.detail.play;
  if (play?.kind === "draw") return ["stock", "waste"];
  return play?.kind === "shift" ? [play.from, play.to] : [];
}

function Caption({ place, size }: { place: Place; size: number }): JSX.Element {
  const { x, y } = at(place);
  return (
    <text class="caption" x={x} y={y + (y < 0 ? -HALF.y - 6 : HALF.y + 16)}>
      {t("web-tomb-pile", { place })} · {size}
    </text>
  );
}

interface LayoutProps {
  table: TableProps<"tomb">;
  /** The pile whose top card is in hand. */
  picked: string;
  pick(place: string | null): void;
}

export function Layout({ table, picked, pick }: LayoutProps): JSX.Element {
  const { view, legal, pending, hint, play } = table;
  const piles = withMove(view.piles, ...(pending?.split("-") ?? []));
  const [from, to] = flightOf(table);
  const flying = useRef<SVGGElement>(null);

  // A move's card flies once: when it is made here, or else when it is heard of.
  useLayoutEffect(() => {
    if (flying.current && from && to) travel(flying.current, [at(from), at(to)]);
  }, [pending && pending !== "draw" ? table.ply + 1 : table.ply]);

  function onPick({ place, cards }: Pile): void {
    const move = `${picked}-${place}`;
    const isSource = cards.length > 0 && !FOUNDATIONS.includes(place);
    if (legal.length === 0) return;
    if (isSource && !legal.includes(move)) pick(place === picked ? null : place);
    else play(move);
  }

  const better = table.better === "draw" ? ["stock", "waste"] : table.better?.split("-");
  const [source, goal] = (better?.length === 2 ? (better as Place[]) : []).map(at);
  const sizeOf = (place: Place): number =>
    piles.find((pile) => pile.place === place)?.cards.length ?? 0;
  const mayTurnOver = view.stock_size === 0 && !!view.passes_left && sizeOf("waste") > 0;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a drawing cannot be a fieldset.
    <svg
      class="tomb-layout"
      viewBox="-214 -298 428 596"
      role="group"
      aria-label={t("web-tomb-layout")}
    >
      <Spot
        name="draw"
        label={
          mayTurnOver ? t("web-tomb-turn-over") : t("web-tomb-stock", { cards: view.stock_size })
        }
        at={at("stock")}
        class={classes("pile", hint === "draw" && "hinted")}
        onPick={() => legal.length > 0 && play("draw")}
      >
        <path class="bed" d={OUTLINE} />
        {view.stock_size > 0 && <CardBack />}
        {mayTurnOver && <path class="again" d={AGAIN} />}
        <path class="rim" d={OUTLINE} />
      </Spot>
      {piles.map((pile) => {
        const { place, cards } = pile;
        const move = `${picked}-${place}`;
        const movable = legal.some((other) => other.startsWith(`${place}-`));
        const [under, top] = [cards.at(-2), cards.at(-1)];
        return (
          <Spot
            key={place}
            name={place}
            label={
              legal.includes(move) ? t("web-tomb-target", { pile: describe(pile) }) : describe(pile)
            }
            at={at(place)}
            class={classes(
              "pile",
              FOUNDATIONS.includes(place) && "foundation",
              legal.includes(move) && "lit",
              movable && "movable",
              hint === move && "hinted",
            )}
            pressed={place === picked && !!top && legal.length > 0}
            target={legal.includes(move) && picked !== "waste"}
            onPick={() => onPick(pile)}
          >
            <path class="bed" d={OUTLINE} />
            {!top && (
              <text class="wants" y={14}>
                {place === "sixes" ? "6" : wanted(pile)}
                {pile.wants !== null && (place === "tomb" ? "↓" : "↑")}
              </text>
            )}
            {under && place === to && <CardFace card={under} deck="standard" />}
            {top && (
              <g ref={place === to ? flying : null}>
                <CardFace card={top} deck="standard" />
              </g>
            )}
            <path class="rim" d={OUTLINE} />
          </Spot>
        );
      })}
      <Caption place="stock" size={view.stock_size} />
      <Caption place="waste" size={sizeOf("waste")} />
      <Caption place="sixes" size={sizeOf("sixes")} />
      {piles
        .filter(({ wants, cards }) => wants !== null && cards.length > 0)
        .map((pile) => {
          const { x, y } = at(pile.place);
          return (
            <Badge
              key={pile.place}
              at={{ x: x + 29, y: y - 37 }}
              scale={0.75}
              text={wanted(pile)}
            />
          );
        })}
      {source && goal && (
        <>
          <path class="better-mark" d={OUTLINE} transform={translate(source)} />
          <Arrow from={between(source, goal, 0.25)} to={between(source, goal, 0.9)} />
        </>
      )}
    </svg>
  );
}
