/** Who may challenge a player, and whether followers see them online. */

import type { JSX } from "preact";
import { Input, Segments } from "../ui/Form.tsx";
import { Loaded, Panel } from "../ui/Page.tsx";
import { t } from "../words/index.ts";
import { usePreferences } from "./use-preferences.ts";

export function Reach(): JSX.Element {
  const [preferences, change] = usePreferences();
  return (
    <Panel title={t("web-privacy-title")}>
      <Loaded from={preferences}>
        {({ challengers, show_online }) => (
          <>
            <Segments
              label={t("web-privacy-challengers")}
              help={t("web-privacy-challengers-help", { challengers })}
              name="challengers"
              options={[
                ["anyone", t("web-privacy-anyone")],
                ["registered", t("web-privacy-registered")],
                ["friends", t("web-privacy-friends")],
                ["nobody", t("web-privacy-nobody")],
              ]}
              value={challengers}
              onChange={(chosen) => change({ challengers: chosen })}
            />
            <Input
              type="checkbox"
              label={t("web-privacy-online")}
              help={t("web-privacy-online-help")}
              checked={show_online}
              onChange={() => change({ show_online: !show_online })}
            />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
