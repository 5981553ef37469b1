/** What a player has chosen for all their devices. A change shows at once, and goes back if it fails. */

import { useEffect, useRef, useState } from "preact/hooks";
import { http, persistently } from "../api/http.ts";
import type { Schemas } from "../api/types.ts";
import { type Fetched, useFetched } from "../api/use-fetched.ts";
import { notify, notifyFailure } from "../state/notice.ts";
import { t } from "../words/index.ts";

type Preferences = Schemas["Preferences"];
type Change = Partial<Preferences>;

export function usePreferences(): [Fetched<Preferences>, (change: Change) => void] {
  const fetched = useFetched("/api/v1/me/preferences", {});
  const [saved, setSaved] = useState<Preferences>();
  const [unsaved, setUnsaved] = useState<Change[]>([]);
  const sending = useRef(Promise.resolve());
  useEffect(() => {
    if (fetched.data) setSaved(fetched.data);
  }, [fetched.data]);

  async function send(body: Change): Promise<void> {
    try {
      setSaved(await persistently(() => http("PUT", "/api/v1/me/preferences", { body })));
      notify(t("web-preferences-saved"));
    } catch (error) {
      notifyFailure(error);
    }
    setUnsaved((changes) => changes.slice(1));
  }

  function change(body: Change): void {
    setUnsaved((changes) => [...changes, body]);
    // One at a time, so that an earlier change cannot overtake a later one.
    sending.current = sending.current.then(() => send(body));
  }

  return [{ ...fetched, data: saved && Object.assign({ ...saved }, ...unsaved) }, change];
}
