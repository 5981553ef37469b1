/** Components whose code is fetched when they are first shown, to keep the first page small. */

import { signal } from "@preact/signals";
import type { ComponentType, FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { missPart } from "../install/holds.ts";
import { t } from "../words/index.ts";
import { Waiting } from "./Page.tsx";

const stirred = new Promise((resolve) => {
  for (const gesture of ["pointerdown", "keydown"])
    addEventListener(gesture, resolve, { once: true });
  // Chromium also reports a mouse that only rests over a page as it opens.
  const onMove = ({ movementX, movementY }: PointerEvent): void => {
    if (!movementX && !movementY) return;
    removeEventListener("pointermove", onMove);
    resolve(undefined);
  };
  addEventListener("pointermove", onMove);
});

/**
 * One that is `unseen` draws nothing while it loads, or if it fails to. One that is `early` is fetched
 * at the first touch, key or move of the mouse, so that it is there by the time it is wanted.
 */
export function lazy<P extends object>(
  load: () => Promise<{ default: ComponentType<P> }>,
  { unseen = false, early = false } = {},
): FunctionComponent<P> {
  const loaded = signal<ComponentType<P> | null>(null);
  async function arrive(): Promise<void> {
    loaded.value = (await load()).default;
  }
  if (early) stirred.then(arrive).catch(() => {});
  return (props) => {
    const [failed, setFailed] = useState(false);
    useEffect(() => {
      arrive().catch(() => setFailed(true));
    }, []);
    const Component = loaded.value;
    useEffect(() => (failed && !Component ? missPart() : undefined), [failed, Component]);
    if (Component) return <Component {...props} />;
    if (unseen) return null;
    if (!failed) return <Waiting />;
    // The server is away, or has been upgraded and no longer has this version's files.
    return (
      <p class="page error" role="alert">
        {t("web-part-not-loaded")}
        <button type="button" class="button" onClick={() => location.reload()}>
          {t("web-part-reload")}
        </button>
      </p>
    );
  };
}
