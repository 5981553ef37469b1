/** The frame of an ordinary page, and what it shows while loading or when that fails. */

import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Fetched } from "../api/use-fetched.ts";
import { t } from "../words/index.ts";
import { classes } from "./classes.ts";

export const pageTitle = signal("");

export function useTitle(title: string): void {
  useLayoutEffect(() => {
    pageTitle.value = title;
  }, [title]);
}

interface PageProps {
  title: string;
  /** What the browser's tab says, if not the title. */
  tab?: string;
  lead?: ComponentChildren;
  narrow?: boolean;
  children?: ComponentChildren;
}

export function Page({ title, tab, lead, narrow, children }: PageProps): JSX.Element {
  useTitle(tab ?? title);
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

interface DeadEndProps {
  title: string;
  why: string;
  /** Another way on. */
  children?: ComponentChildren;
}

export function DeadEnd({ title, why, children }: DeadEndProps): JSX.Element {
  return (
    <Page title={title} lead={why} narrow>
      {children}
      <p>
        <a class="button primary" href="./">
          {t("web-back-to-games")}
        </a>
      </p>
    </Page>
  );
}

export function Waiting({
  children = t("web-loading"),
}: {
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <p class="waiting" role="status">
      {children}
    </p>
  );
}

export function Problem({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <p class="error" role="alert">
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
  if (!from.error) return <Waiting />;
  return (
    <div class="row">
      <Problem>{from.error}</Problem>
      <button type="button" class="button" onClick={from.reload}>
        {t("web-try-again")}
      </button>
    </div>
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
