/** What it takes to teach a game: illustrated rules, and the tips of a guided first match. */

import type { ComponentChildren, JSX } from "preact";
import type { Kind, NewMatch } from "../api/types.ts";
import type { TableProps } from "../games/game.ts";
import type { Key } from "../words/index.ts";

export interface Tip<G extends Kind> {
  says: Key;
  /** Whether it applies to this position; by default it applies to any. */
  when?(table: TableProps<G>): boolean;
}

export interface Lesson<G extends Kind> {
  /** A short, gentle match, as it differs from the game's best preset. */
  firstMatch: Omit<NewMatch, "game">;
  /** On each of the learner's turns, the first that applies and has not been read is shown. */
  tips: Tip<G>[];
  /** The rules that Lozenge's presets add to the inventors', a paragraph each. */
  ours(): ComponentChildren[];
  Rules(): JSX.Element;
}

/** A tip's condition: that some legal move is of this form. */
export function offers(form: RegExp): (table: { legal: string[] }) => boolean {
  return ({ legal }) => legal.some((move) => form.test(move));
}

interface TopicProps {
  title: string;
  picture?: JSX.Element;
  caption?: string;
  children: ComponentChildren;
}

export function Topic({ title, picture, caption, children }: TopicProps): JSX.Element {
  return (
    <section class="topic">
      <div class="prose">
        <h2>{title}</h2>
        {children}
      </div>
      {picture && (
        <figure>
          <div class="cloth">{picture}</div>
          <figcaption class="muted">{caption}</figcaption>
        </figure>
      )}
    </section>
  );
}

/** Terms and what they mean. */
export function Terms({ of }: { of: ComponentChildren[] }): JSX.Element {
  return (
    <ul>
      {of.map((term, i) => (
        <li key={i}>{term}</li>
      ))}
    </ul>
  );
}
