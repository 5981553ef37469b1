/** The edge of a place: it shows what can be done there, takes the press, and names what is there. */

import type { JSX } from "preact";
import { OUTLINE } from "../../cards/Card.tsx";
import { classes } from "../../ui/classes.ts";
import { disc, translate } from "../../ui/shapes.ts";
import { t } from "../../words/index.ts";
import { Spot } from "../Spots.tsx";
import { PITCH, type Place } from "./blocks.ts";
import { holdsSomething } from "./contents.ts";
import { Pins } from "./Things.tsx";
import type { Picking } from "./use-picking.ts";

const RING = disc(PITCH * 0.41);

export function outlineOf({ kind }: Place): string {
  return kind === "point" ? RING : OUTLINE;
}

interface RimProps {
  place: Place;
  /** What is there, in words. */
  state: string;
  /** Absent unless the viewer is to move. */
  picking?: Picking;
  hinted: boolean;
  /** Whether the last move touched it. */
  touched: boolean;
  /** Whether that move was another's, and so is worth a word. */
  isNews: boolean;
}

export function Rim({ place, state, picking, hinted, touched, isNews }: RimProps): JSX.Element {
  const { key, at } = place;
  const holds = holdsSomething(place);
  const lit = !!picking?.next.has(key);
  const begins = !!picking?.firsts.has(key);
  const picked = !!picking?.picks.includes(key) && (holds || picking.isOwn);
  const told = touched && isNews ? t("web-shared-touched", { state }) : state;
  const look = classes(
    "place",
    `on-${place.kind}`,
    lit && "lit",
    // An empty place that begins a move is where something is put.
    begins && (holds || place.kind === "pile" ? "movable" : !picking?.isOwn && "lit"),
    hinted && "hinted",
    touched && "touched",
  );
  const onPick = (): void => picking?.pick(key, holds);
  const marks = (
    <>
      <path class="rim" d={outlineOf(place)} />
      {place.kind === "pile" && <Pins pile={place.pile} captioned={!!place.caption} />}
    </>
  );

  if (lit || begins || picked) {
    return (
      <Spot
        name={key}
        label={lit ? t("web-shared-target", { state: told }) : told}
        at={at}
        class={look}
        pressed={lit && !picked ? undefined : picked}
        target={lit && picking?.isOwn}
        onPick={onPick}
      >
        {marks}
      </Spot>
    );
  }
  return (
    // biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: a press here only learns why not, as a typed move does.
    <g role="img" class={look} transform={translate(at)} data-place={key} onClick={onPick}>
      <title>{told}</title>
      {marks}
    </g>
  );
}
