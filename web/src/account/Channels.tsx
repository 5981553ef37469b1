/** Which kinds of notification go by which channel. */

import type { JSX } from "preact";
import type { Schemas } from "../api/types.ts";
import { Loaded, Panel } from "../ui/Page.tsx";
import { type Key, t } from "../words/index.ts";
import { usePreferences } from "./use-preferences.ts";

type Kind = Schemas["NotificationKind"];
type Channel = "inbox" | "push" | "email";

const KINDS: [Kind, Key][] = [
  ["your_turn", "web-kind-your-turn"],
  ["time_low", "web-kind-time-low"],
  ["challenge", "web-kind-challenge"],
  ["challenge_declined", "web-kind-challenge-declined"],
  ["match_began", "web-kind-match-began"],
  ["match_ended", "web-kind-match-ended"],
  ["moderated", "web-kind-moderated"],
];

const CHANNELS: [Channel, Key][] = [
  ["inbox", "web-channels-inbox"],
  ["push", "web-channels-push"],
  ["email", "web-channels-email"],
];

function toggled(kinds: Kind[], kind: Kind): Kind[] {
  return kinds.includes(kind) ? kinds.filter((other) => other !== kind) : [...kinds, kind];
}

/** `mail` is whether the server sends any. */
export function Channels({ mail }: { mail: boolean }): JSX.Element {
  const [preferences, change] = usePreferences();
  const channels = CHANNELS.filter(([channel]) => mail || channel !== "email");
  return (
    <Panel title={t("web-channels-title")}>
      <Loaded from={preferences}>
        {(chosen) => (
          <table class="figures channels">
            <thead>
              <tr>
                <th scope="col">{t("web-channels-kind")}</th>
                {channels.map(([channel, name]) => (
                  <th key={channel} scope="col">
                    {t(name)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {KINDS.map(([kind, when]) => (
                <tr key={kind}>
                  <th scope="row">{t(when)}</th>
                  {channels.map(([channel, name]) => (
                    <td key={channel}>
                      <input
                        type="checkbox"
                        aria-label={t("web-channels-box", { kind: t(when), channel: t(name) })}
                        checked={chosen[channel].includes(kind)}
                        onChange={() => change({ [channel]: toggled(chosen[channel], kind) })}
                      />
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </Loaded>
      <small class="muted">{t("web-channels-help", { mail })}</small>
    </Panel>
  );
}
