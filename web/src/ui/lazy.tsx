/** Components whose code is fetched when they are first shown, to keep the first page small. */

import { signal } from "@preact/signals";
import type { ComponentType, FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../words/index.ts";
import { Waiting } from "./Page.tsx";

/**
 * One that is `unseen` draws nothing while it loads, or if it fails to. One that is `early` is fetched
 * at the first touch or key on any page, so that it is there by the time it is wanted.
 */
export function lazy<P extends object>(
  load: () => Promise<{ default: ComponentType<P> }>,
  { unseen = false, early = false } = {},
): FunctionComponent<P> {
  const loaded = signal<ComponentType<P> | null>(null);
  async function arrive(): Promise<void> {
    loaded.value = (await load()).default;
  }
  for (const gesture of early ? ["pointerdown", "keydown"] : [])
    addEventListener(gesture, () => arrive().catch(() => {}), { once: true });
  return (props) => {
    const [failed, setFailed] = useState(false);
    useEffect(() => {
      arrive().catch(() => setFailed(true));
    }, []);
    const Component = loaded.value;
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
