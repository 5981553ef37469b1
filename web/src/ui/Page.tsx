/** The frame of an ordinary page, and what it shows while loading or when that fails. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Fetched } from "../api/use-fetched.ts";
import { classes } from "./classes.ts";

export function useTitle(title: string): void {
  useLayoutEffect(() => {
    document.title = title ? `${title} · Lozenge` : "Lozenge";
  }, [title]);
}

interface PageProps {
  title: string;
  lead?: ComponentChildren;
  narrow?: boolean;
  children?: ComponentChildren;
}

export function Page({ title, lead, narrow, children }: PageProps): JSX.Element {
  useTitle(title);
  return (
    <div class={classes("page", narrow && "narrow")}>
      <header>
        <h1>{title}</h1>
        {lead && <p class="lead">{lead}</p>}
      </header>
      {children}
    </div>
  );
}

export function DeadEnd({ title, why }: { title: string; why: string }): JSX.Element {
  return (
    <Page title={title} lead={why} narrow>
      <p>
        <a class="button primary" href="./">
          Back to the games
        </a>
      </p>
    </Page>
  );
}

export function Waiting({ children = "Loading…" }: { children?: ComponentChildren }): JSX.Element {
  return (
    <p class="waiting" role="status">
      {children}
    </p>
  );
}

interface LoadedProps<T> {
  from: Fetched<T>;
  children(data: T): ComponentChildren;
}

export function Loaded<T>({ from, children }: LoadedProps<T>): ComponentChildren {
  if (from.data !== undefined) return children(from.data);
  return from.error ? (
    <p class="error" role="alert">
      {from.error}
    </p>
  ) : (
    <Waiting />
  );
}

export function Panel({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class="panel">
      <h2>{title}</h2>
      {children}
    </section>
  );
}
