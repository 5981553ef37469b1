/** The masthead's menu: what is the player's own, and the places where a match leaves them no bar. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useModerator } from "../moderation/use-moderator.ts";
import { me } from "../state/session.ts";
import { Icon } from "../ui/Icon.tsx";
import { Name } from "../ui/Name.tsx";
import { t } from "../words/index.ts";
import { LanguagePicker } from "../words/LanguagePicker.tsx";
import { route } from "./router.ts";
import { currency, Places } from "./Ways.tsx";

export function Menu(): JSX.Element {
  const menu = useRef<HTMLDivElement>(null);
  const player = me.value;
  const moderates = useModerator();
  const close = (): void => void menu.current?.togglePopover(false);
  useLayoutEffect(close, [route.value]);

  function closeBehind({ relatedTarget: next }: FocusEvent): void {
    if (next instanceof Element && !next.closest("#menu, .me")) close();
  }

  return (
    <>
      <button type="button" class="me" popovertarget="menu">
        <span class="unseen">{t("web-app-menu")} </span>
        {player && <Name player={player} plain />}
        <Icon name="menu" />
      </button>
      <div id="menu" popover="auto" ref={menu} onFocusOut={closeBehind}>
        <Places />
        {player && <a href={`players/${player.id}`}>{t("web-app-profile")}</a>}
        <a href="account" aria-current={currency({ to: "account" })}>
          {player ? t("web-app-account") : t("web-app-settings")}
        </a>
        {moderates && (
          <a href="moderation" aria-current={currency({ to: "moderation", over: "dossier" })}>
            {t("web-moderation-link")}
          </a>
        )}
        <a href="reference" aria-current={currency({ to: "reference" })}>
          {t("web-app-reference")}
        </a>
        <LanguagePicker />
      </div>
    </>
  );
}
