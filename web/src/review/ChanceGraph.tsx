/** Each seat's chance of winning, move by move. It is also a slider for the replay. */

import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Review } from "../api/types.ts";
import type { Replay } from "../match/replay.ts";
import { emblemOf } from "../ui/SeatMark.tsx";
import { type Point, polygon, polyline, translate } from "../ui/shapes.ts";
import { useSize } from "../ui/use-size.ts";
import { percentage } from "../ui/words.ts";
import { words } from "../words/bundle.ts";
import { isMirrored, t } from "../words/index.ts";
import { chancesAt, keyFaults, percent, SIGNS } from "./moments.ts";

/** Room for the scale on the left, and for the key moves' signs above. */
const [LEFT, RIGHT, TOP, BOTTOM] = [30, 8, 15, 6];
/** A tap this near to a key move is meant for it. */
const SNAP = 10;
/** A sign that is nearer than this to the one before would run into it, and is left out. */
const SIGN_WIDTH = 13;
/** The lines differ in more than colour. */
const DASHES = ["none", "6 3", "1 4", "9 3 1 3", "12 4", "3 3", "9 3 1 3 1 3", "1 7"];

interface GraphProps {
  review: Review;
  replay: Replay;
  names: string[];
  /** The seat whose line is filled in. */
  own: number;
}

export function ChanceGraph({ review, replay, names, own }: GraphProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box);
  const { ply, show } = replay;
  const last = review.moves.length;
  const width = Math.max(size.x - LEFT - RIGHT, 1);
  // It runs the same way as the replay's slider.
  const mirrored = isMirrored();
  const across = (x: number): number => (mirrored ? size.x - x : x);
  const xOf = (at: number): number => across(LEFT + (at / Math.max(last, 1)) * width);
  const yOf = (chance: number): number => TOP + (1 - chance) * (size.y - TOP - BOTTOM);
  const pointOf = (at: number, seat: number): Point => ({
    x: xOf(at),
    y: yOf(chancesAt(review, at)[seat] ?? 0),
  });

  const plot = useMemo(() => {
    const lineOf = (seat: number): Point[] =>
      Array.from({ length: last + 1 }, (_, at) => pointOf(at, seat));
    const floor = [last, 0].map((at) => ({ x: xOf(at), y: yOf(0) }));
    return (
      <>
        {[0, 0.5, 1].map((chance) => (
          <g key={chance}>
            <path class="rule" d={`M${xOf(0)} ${yOf(chance)}H${across(LEFT + width)}`} />
            <text
              x={across(LEFT - 3)}
              y={yOf(chance) + 3.5}
              text-anchor={mirrored ? "start" : "end"}
            >
              {percentage(chance)}
            </text>
          </g>
        ))}
        <path class={`area seat-${own}`} d={polygon([...lineOf(own), ...floor])} />
        {review.start.map((_, seat) => (
          <path
            key={seat}
            class={`course seat-${seat}`}
            d={polyline(lineOf(seat))}
            stroke-dasharray={DASHES[(seat - own + names.length) % names.length]}
          />
        ))}
        {keyFaults(review).map(({ ply: at, judgement }, i, keys) => (
          <g key={at} class="key-move">
            <path d={`M${xOf(at)} ${TOP - 2}V${yOf(0)}`} />
            <text x={xOf(at)} y={TOP - 4}>
              {Math.abs(xOf(at) - xOf(keys[i - 1]?.ply ?? -Infinity)) > SIGN_WIDTH &&
                SIGNS[judgement]}
            </text>
          </g>
        ))}
        {names.length > 1 &&
          names.map((_, seat) => {
            const at = Math.round((last * (seat + 1.5)) / (names.length + 1.5));
            return (
              <g
                key={seat}
                class={`emblem seat-${seat}`}
                transform={`${translate(pointOf(at, seat))} scale(.45)`}
              >
                <circle r={16} />
                <path d={emblemOf(seat)} />
              </g>
            );
          })}
      </>
    );
  }, [review, size.x, size.y, own, words.value]);

  function point(event: PointerEvent): void {
    if (event.buttons !== 1) return;
    const x = event.clientX - (box.current?.getBoundingClientRect().x ?? 0);
    const miss = (at: number): number => Math.abs(xOf(at) - x);
    const [key] = review.key_plies
      .filter((at) => miss(at) < SNAP)
      .sort((a, b) => miss(a) - miss(b));
    const nearest = Math.round(((across(x) - LEFT) / width) * last);
    show((event.type === "pointerdown" ? key : undefined) ?? nearest);
  }

  // Left and Right step through the replay wherever the focus is.
  function onKeyDown(event: KeyboardEvent): void {
    const goals: Record<string, number> = {
      Home: 0,
      End: last,
      ArrowUp: ply + 1,
      ArrowDown: ply - 1,
      PageUp: review.key_plies.findLast((at) => at < ply) ?? ply,
      PageDown: review.key_plies.find((at) => at > ply) ?? ply,
    };
    const goal = goals[event.key];
    if (goal === undefined) return;
    event.preventDefault();
    show(goal);
  }

  const chances = chancesAt(review, ply).map((chance, seat) =>
    t("web-review-seat-chance", { name: names[seat] ?? "", percent: percent(chance) }),
  );
  return (
    <div
      ref={box}
      class="chances"
      role="slider"
      tabIndex={0}
      aria-label={t("web-review-graph")}
      aria-valuemin={0}
      aria-valuemax={last}
      aria-valuenow={ply}
      aria-valuetext={t("web-review-graph-value", { moves: ply, chances })}
      onPointerDown={point}
      onPointerMove={point}
      onKeyDown={onKeyDown}
    >
      {size.x > 0 && (
        <svg aria-hidden="true">
          {plot}
          <path class="cursor" d={`M${xOf(ply)} ${TOP - 2}V${size.y}`} />
        </svg>
      )}
    </div>
  );
}
