/** A QR code that logs one more device in. It is shown until it is used or has expired. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { http } from "../api/http.ts";
import { absolute } from "../app/base.ts";
import { Action } from "../ui/Action.tsx";
import { copy } from "../ui/copy.ts";
import { Input } from "../ui/Form.tsx";
import { Panel } from "../ui/Page.tsx";
import Qr from "../ui/Qr.tsx";
import { t } from "../words/index.ts";

/** The code's life. Its `expires_at` would need this device's clock to be right. */
const LIFE_MS = 5 * 60_000;
const IS_LOOPBACK = /^(localhost|127\.|\[::1\])/.test(location.hostname);

interface MoveProps {
  /** The ids of the sessions. */
  devices: string[];
  /** Says whether a new one may come at any moment. */
  onExpect(soon: boolean): void;
}

export function MoveToPhone({ devices, onExpect }: MoveProps): JSX.Element {
  const [shown, setShown] = useState<{ link: string; before: string[] } | null>(null);
  const [news, setNews] = useState("");

  async function show(): Promise<void> {
    const { code } = await http("POST", "/api/v1/me/device-links");
    setShown({ link: absolute(`link#${code}`), before: devices });
    setNews("");
    onExpect(true);
  }

  async function hide(why = ""): Promise<void> {
    setShown(null);
    setNews(why);
    onExpect(false);
  }

  const arrived = !!shown && devices.some((id) => !shown.before.includes(id));
  useEffect(() => {
    if (arrived) hide(t("web-move-arrived"));
    const timer = shown ? setTimeout(() => hide(t("web-move-expired")), LIFE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [shown, arrived]);

  return (
    <Panel title={t("web-move-title")}>
      <p class="muted">{t("web-move-why")}</p>
      <div class="row">
        <Action run={shown ? hide : show}>{shown ? t("web-move-hide") : t("web-move-show")}</Action>
        <p role="status">{news}</p>
      </div>
      {shown && (
        <div class="invitation">
          <Qr text={shown.link} label={t("web-move-qr")} />
          <div class="stack">
            <p>{t("web-move-warning")}</p>
            <Input
              label={t("web-move-link")}
              value={shown.link}
              readOnly
              dir="ltr"
              onFocus={(event) => event.currentTarget.select()}
            />
            <Action run={() => copy(shown.link)}>{t("web-move-copy")}</Action>
          </div>
        </div>
      )}
      {shown && IS_LOOPBACK && <small class="muted">{t("web-move-loopback")}</small>}
    </Panel>
  );
}
