/** The masthead, which every page but the projector's has. */

import type { JSX } from "preact";
import icon from "../icon.svg";
import { Bell } from "../notifications/Bell.tsx";
import { me } from "../state/session.ts";
import { t } from "../words/index.ts";
import { Menu } from "./Menu.tsx";
import { Notice } from "./Notice.tsx";
import { focusPage } from "./router.ts";
import { Places } from "./Ways.tsx";

export function Header(): JSX.Element {
  return (
    <header class="masthead">
      {/* A link to a fragment would lead to the base, which is the first page. */}
      <button type="button" class="skip button primary" onClick={focusPage}>
        {t("web-app-skip")}
      </button>
      <a class="brand" href="./">
        <img src={icon} alt="" width={30} height={30} />
        <span>{t("web-app-name")}</span>
      </a>
      <Places />
      <Notice />
      {me.value ? (
        <Bell />
      ) : (
        <a class="log-in" href="account">
          {t("web-app-log-in")}
        </a>
      )}
      <Menu />
    </header>
  );
}
