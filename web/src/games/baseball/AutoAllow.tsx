/** The setting that answers for a player whose only move is to allow. */

import type { JSX } from "preact";
import { changeSettings, settings } from "../../state/settings.ts";
import { Input } from "../../ui/Form.tsx";
import { t } from "../../words/index.ts";

export function AutoAllow(): JSX.Element {
  return (
    <Input
      type="checkbox"
      label={t("web-baseball-auto-allow")}
      help={t("web-baseball-auto-allow-help")}
      checked={settings.value.autoAllow}
      onChange={(event) => changeSettings({ autoAllow: event.currentTarget.checked })}
    />
  );
}
