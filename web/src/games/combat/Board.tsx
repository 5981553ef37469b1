/** The Combat board in play: pick a peg by click, drag or key, and put it in a lit hole. */

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { classes } from "../../ui/classes.ts";
import { diamond, type Point, translate } from "../../ui/shapes.ts";
import { t } from "../../words/index.ts";
import type { TableProps } from "../game.ts";
import { travel } from "../motion.ts";
import { Spot } from "../Spots.tsx";
import { Coordinates, HoleTags } from "./Coordinates.tsx";
import { geometryOf, holeNear } from "./geometry.ts";
import { toPlan, toPlay } from "./offers.ts";
import { Peg, type PlacedPeg, pegsOf } from "./Peg.tsx";
import { boxOf, Tiling } from "./Tiling.tsx";
import { Capture, Judged, Planned, Trail } from "./Trail.tsx";

/** How far, in steps, a press may miss a hole; and one that is on offer, for a finger's sake. */
const REACH = 0.62;
const FINGER_REACH = 0.95;
/** A press this near to the middle of a hole is meant for that hole, whatever is on offer. */
const MIDDLE = 0.42;
/** A press that moves further than this, in the drawing's units, is a drag or a swipe. */
const SLOP = 14;

/**
 * The player's own peg rises for this long before it sets off. The server's route has nearly always
 * come by then; if not, the peg goes straight.
 */
const RISE_MS = 110;

/** What marks an empty hole that is on offer, and a super that can be captured. */
const LAMP = diamond(9, 12);
const SIGHTS = "M0-15-7-27H7ZM0 15-7 27H7ZM-15 0-27-7V7ZM15 0 27-7V7Z";

/** The holes that a move names: two for a peg's move, one for a revival, none for a pass. */
export function holesOf(move: string | null | undefined): string[] {
  return move?.match(/[a-q]\d+/g) ?? [];
}

function withMove(pegs: PlacedPeg[], move: string | null, seat: number): PlacedPeg[] {
  const [from, to] = holesOf(move);
  if (!from) return pegs;
  if (!to) return [...pegs, { hole: from, seat, isSuper: true }];
  const left = pegs.filter(({ hole }) => hole !== to);
  return left.map((peg) => (peg.hole === from ? { ...peg, hole: to } : peg));
}

interface Press {
  start: Point;
  hole: string | undefined;
  /** Whether it is on one of the viewer's pegs, which it can drag. */
  onPeg: boolean;
  wasPicked: boolean;
  strayed: boolean;
}

interface BoardProps {
  table: TableProps<"combat">;
  /** Whether the viewer, who is not to move, is adding to their plan. */
  planning: boolean;
  picked: string | null;
  pick(hole: string | null): void;
}

export function Board({ table, planning, picked, pick }: BoardProps): JSX.Element {
  const { view, legal, last, pending, seat, ply } = table;
  const homes = view.seats.map(({ home }) => home);
  const nearest = homes[seat ?? 0] ?? 0;
  const geometry = useMemo(() => geometryOf(view.board, nearest), [view.board, nearest]);
  const tiling = useMemo(
    () => (
      <>
        <Tiling geometry={geometry} homes={homes} />
        <Coordinates geometry={geometry} />
      </>
    ),
    [geometry],
  );
  const mover = useRef<SVGGElement>(null);
  const press = useRef<Press | null>(null);
  const own = useRef<{ ply: number; at: number; dropped: boolean } | null>(null);
  const [held, setHeld] = useState<Point | null>(null);

  const planned = table.plan?.moves ?? [];
  // A plan goes on from where its earlier moves leave the pegs.
  const ahead = planning ? planned : [pending];
  const pegs = ahead.reduce((before, move) => withMove(before, move, seat ?? 0), pegsOf(view));
  const pegOn = (hole?: string | null): PlacedPeg | undefined => pegs.find((p) => p.hole === hole);
  const reviving = view.reviving && !planning;
  const ownHoles = pegs.flatMap((peg) => (peg.seat === seat ? peg.hole : []));
  const { movable, targets } = planning
    ? toPlan(geometry, ownHoles, picked)
    : toPlay(legal.map(holesOf), reviving, picked);
  const idle = legal.length === 0 && !planning;
  const route = pending ? holesOf(pending) : (last?.detail.route ?? []);

  useLayoutEffect(() => {
    const mine = own.current?.ply === (pending ? ply : ply - 1) ? own.current : null;
    const underWay = mine && !pending && performance.now() - mine.at > RISE_MS * 1.5;
    if (!mover.current || mine?.dropped || underWay) return;
    travel(mover.current, route.map(geometry.at), pending ? RISE_MS : 0);
  }, [ply, pending]);

  function put(hole: string, dropped: boolean): void {
    if (planning) {
      if (targets.includes(hole)) table.plan?.add(`${picked}-${hole}`);
      pick(null);
      return;
    }
    own.current = { ply, at: performance.now(), dropped };
    // not-words: the notation of a move.
    table.play(reviving ? `revive ${hole}` : `${picked}-${hole}`);
    if (targets.includes(hole)) pick(null);
  }

  function pointOf(event: PointerEvent): Point {
    const toBoard = (event.currentTarget as SVGSVGElement).getScreenCTM()?.inverse();
    return new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
  }

  function holeAt(event: PointerEvent): string | undefined {
    const point = pointOf(event);
    const reach = event.pointerType === "touch" ? FINGER_REACH : REACH;
    // Only a peg is picked generously: a wrong move costs more than a wrong pick.
    const meant =
      picked || reviving ? holeNear(geometry, geometry.holes, point, MIDDLE) : undefined;
    return (
      meant ??
      holeNear(geometry, [...targets, ...movable], point, reach) ??
      holeNear(geometry, geometry.holes, point, REACH)
    );
  }

  function onPointerDown(event: PointerEvent): void {
    // A second finger makes it a pinch.
    letGo();
    if (idle || event.button !== 0 || !event.isPrimary) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const hole = holeAt(event);
    const onPeg = !reviving && pegOn(hole)?.seat === seat;
    press.current = {
      start: pointOf(event),
      hole,
      onPeg,
      wasPicked: hole === picked,
      strayed: false,
    };
    if (hole && onPeg) pick(hole);
  }

  function onPointerMove(event: PointerEvent): void {
    const pressed = press.current;
    if (!pressed) return;
    const point = pointOf(event);
    pressed.strayed ||= Math.hypot(point.x - pressed.start.x, point.y - pressed.start.y) > SLOP;
    if (pressed.strayed && pressed.onPeg) setHeld(point);
  }

  /** A move is made only here, as the finger lifts, when a tap can be told from a swipe. */
  function onPointerUp(event: PointerEvent): void {
    const pressed = press.current;
    letGo();
    if (!pressed || idle) return;
    const { hole, onPeg, wasPicked, strayed } = pressed;
    if (onPeg) {
      const dropped = strayed ? holeAt(event) : hole;
      if (dropped && picked && dropped !== hole) put(dropped, true);
      else if (dropped === hole && wasPicked) pick(null);
    } else if (!strayed) {
      if (hole && (picked || reviving)) put(hole, false);
      else pick(null);
    }
  }

  function letGo(): void {
    press.current = null;
    setHeld(null);
  }

  const advised = table.better ?? table.hint;
  const carried = held && pegOn(picked);
  const moved = pegOn(route.at(-1));
  return (
    // biome-ignore lint/a11y/useSemanticElements: a drawing cannot be a fieldset.
    <svg
      class="combat-board"
      data-fine
      viewBox={boxOf(geometry)}
      role="group"
      aria-label={t("web-combat-board")}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={onPointerUp}
      onPointerCancel={letGo}
      // A finger on a peg drags it, and anywhere else is free to scroll.
      onTouchMove={(event) => press.current?.onPeg && event.preventDefault()}
      // A pointer's click has been handled above. Only assistive technology's may reach a spot.
      onClickCapture={(event) => event.detail > 0 && event.stopPropagation()}
    >
      {tiling}
      {!table.better && !table.slip && <Trail geometry={geometry} route={route} />}
      {/* The peg that moved is drawn last, so that it passes over the others. */}
      {[...pegs.filter((peg) => peg !== moved), ...(moved ? [moved] : [])].map((peg) => (
        <g
          key={peg.hole}
          class={classes(peg === carried && "lifted")}
          transform={translate(geometry.at(peg.hole))}
          data-peg={peg.hole}
        >
          <g ref={peg === moved ? mover : null}>
            <Peg seat={peg.seat} isSuper={peg.isSuper} />
          </g>
        </g>
      ))}
      {!pending && moved && last && last.detail.captured !== null && (
        <Capture key={ply} at={geometry.at(moved.hole)} victim={last.detail.captured} />
      )}
      <Planned geometry={geometry} moves={planned.map(holesOf)} />
      <Judged stops={holesOf(table.slip).map(geometry.at)} wrong />
      <Judged stops={holesOf(table.better).map(geometry.at)} />
      {movable.map((hole) => (
        <Spot
          key={hole}
          name={hole}
          label={t("web-combat-peg", { isSuper: !!pegOn(hole)?.isSuper, hole })}
          at={geometry.at(hole)}
          pressed={hole === picked}
          onPick={() => pick(hole === picked ? null : hole)}
        >
          <circle class="halo" r={21} />
        </Spot>
      ))}
      {targets.map((hole) => (
        <Spot
          key={`${picked}-${hole}`}
          name={hole}
          label={t("web-combat-target", {
            hole,
            deed: planning ? "plan" : reviving ? "revive" : pegOn(hole) ? "capture" : "move",
          })}
          at={geometry.at(hole)}
          class={classes(holesOf(table.hint).at(-1) === hole && "hinted")}
          target
          onPick={() => put(hole, false)}
        >
          <circle class="halo" r={20} />
          {!planning && <path class="lamp" d={pegOn(hole) ? SIGHTS : LAMP} />}
        </Spot>
      ))}
      <HoleTags
        geometry={geometry}
        holes={
          advised
            ? holesOf(advised)
            : picked || table.slip || planned.length > 0
              ? []
              : [route[0], route.at(-1)]
        }
      />
      {carried && (
        <g transform={`${translate(held)} scale(1.4)`}>
          <Peg seat={carried.seat} isSuper={carried.isSuper} />
        </g>
      )}
    </svg>
  );
}
