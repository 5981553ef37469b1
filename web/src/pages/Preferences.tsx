/** The settings of this device. */

import type { JSX } from "preact";
import { AutoAllow } from "../games/baseball/index.tsx";
import { chime } from "../match/sound.ts";
import { changeSettings, settings } from "../state/settings.ts";
import { Input, Segments } from "../ui/Form.tsx";
import { Panel } from "../ui/Page.tsx";

const THEMES = [
  ["system", "As the system"],
  ["light", "Light"],
  ["dark", "Dark"],
] as const;

export function Preferences(): JSX.Element {
  const { theme, sound, motion } = settings.value;
  function toggleSound(): void {
    changeSettings({ sound: !sound });
    chime("turn");
  }
  return (
    <Panel title="On this device">
      <Segments
        label="Theme"
        name="theme"
        options={THEMES}
        value={theme}
        onChange={(chosen) => changeSettings({ theme: chosen })}
      />
      <Input
        type="checkbox"
        label="Sound"
        help="A chime when it is your turn."
        checked={sound}
        onChange={toggleSound}
      />
      <Input
        type="checkbox"
        label="Animate moves"
        help="Never when the system asks for reduced motion."
        checked={motion}
        onChange={() => changeSettings({ motion: !motion })}
      />
      <AutoAllow />
    </Panel>
  );
}
