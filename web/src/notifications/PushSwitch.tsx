/** Turning pushes on and off for this device, or saying why it can have none. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { reason } from "../api/refusal.ts";
import { Input } from "../ui/Form.tsx";
import { Problem } from "../ui/Page.tsx";
import { t } from "../words/index.ts";
import { isPushed, obstacle, turnPushOff, turnPushOn } from "./push.ts";

export function PushSwitch(): JSX.Element {
  /** What the switch is on its way to. */
  const [turning, setTurning] = useState<boolean | null>(null);
  const [error, setError] = useState<string | null>(null);
  const why = obstacle();

  async function turn(box: HTMLInputElement): Promise<void> {
    if (turning !== null) {
      box.checked = turning;
      return;
    }
    setTurning(box.checked);
    setError(null);
    try {
      if (!box.checked) await turnPushOff();
      else if (!(await turnPushOn()) && !obstacle()) setError(t("web-push-not-allowed"));
    } catch (failed) {
      // The browser's own errors are written for programmers.
      setError(failed instanceof DOMException ? t("web-push-failed") : reason(failed));
    }
    setTurning(null);
  }

  return (
    <div class="stack tight">
      <Input
        type="checkbox"
        label={t("web-push-switch")}
        help={why ? t("web-push-obstacle", { why }) : t("web-push-help")}
        checked={turning ?? isPushed()}
        disabled={!!why}
        aria-busy={turning !== null}
        onChange={(event) => turn(event.currentTarget)}
      />
      {error && <Problem>{error}</Problem>}
    </div>
  );
}
