/** The settings of this device. */

import type { JSX } from "preact";
import { AutoAllow } from "../games/baseball/AutoAllow.tsx";
import { chime } from "../match/sound.ts";
import { changeSettings, settings } from "../state/settings.ts";
import { Input, Segments } from "../ui/Form.tsx";
import { Panel } from "../ui/Page.tsx";
import { t } from "../words/index.ts";
import { LanguagePicker } from "../words/LanguagePicker.tsx";

export function Preferences(): JSX.Element {
  const { theme, sound, motion } = settings.value;
  function toggleSound(): void {
    changeSettings({ sound: !sound });
    chime("turn");
  }
  return (
    <Panel title={t("web-preferences-title")}>
      <LanguagePicker />
      <Segments
        label={t("web-preferences-theme")}
        name="theme"
        options={[
          ["system", t("web-preferences-system")],
          ["light", t("web-preferences-light")],
          ["dark", t("web-preferences-dark")],
        ]}
        value={theme}
        onChange={(chosen) => changeSettings({ theme: chosen })}
      />
      <Input
        type="checkbox"
        label={t("web-preferences-sound")}
        help={t("web-preferences-sound-help")}
        checked={sound}
        onChange={toggleSound}
      />
      <Input
        type="checkbox"
        label={t("web-preferences-motion")}
        help={t("web-preferences-motion-help")}
        checked={motion}
        onChange={() => changeSettings({ motion: !motion })}
      />
      <AutoAllow />
    </Panel>
  );
}
