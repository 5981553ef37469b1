/** The links at the head and the foot of the page. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import icon from "../icon.svg";
import { ModerationLink } from "../moderation/ModerationLink.tsx";
import { Bell } from "../notifications/Bell.tsx";
import { me } from "../state/session.ts";
import { classes } from "../ui/classes.ts";
import { Icon } from "../ui/Icon.tsx";
import { Name } from "../ui/Name.tsx";
import { type Key, t } from "../words/index.ts";
import { Notice } from "./Notice.tsx";
import { route } from "./router.ts";

const SECTIONS: [path: string, name: Key][] = [
  ["", "web-app-play"],
  ["learn", "web-app-learn"],
  ["puzzles", "web-app-puzzles"],
  ["daily", "web-app-daily"],
  ["tournaments", "web-app-tournaments"],
  ["clubs", "web-app-clubs"],
  ["friends", "web-app-friends"],
  ["history", "web-app-matches"],
  ["leaders", "web-app-leaders"],
];

export function Header(): JSX.Element {
  const [open, setOpen] = useState(false);
  const here = route.value.parts[0] ?? "";
  useEffect(() => setOpen(false), [route.value]);
  return (
    <header class="masthead">
      <a class="brand" href="./">
        <img src={icon} alt="" width={30} height={30} />
        <span>{t("web-app-name")}</span>
      </a>
      <button
        type="button"
        class="icon-button"
        aria-label={t("web-app-menu")}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <Icon name={open ? "close" : "menu"} />
      </button>
      <nav class={classes(open && "open")} aria-label={t("web-app-links")}>
        {SECTIONS.map(([path, name]) => (
          <a key={path} href={path || "./"} aria-current={path === here && "page"}>
            {t(name)}
          </a>
        ))}
        <ModerationLink />
      </nav>
      <Notice />
      {me.value && <Bell />}
      <a class="me" href="account">
        <Icon name="person" />
        <span>{me.value ? <Name player={me.value} plain /> : t("web-app-log-in")}</span>
      </a>
    </header>
  );
}

export function Footer(): JSX.Element {
  return (
    <footer class="foot">
      <a href="account">{t("web-app-settings")}</a>
      <a href="history?status=playing">{t("web-app-watch")}</a>
      <a href="cards">{t("web-app-cards")}</a>
      <a href="reference">{t("web-app-reference")}</a>
    </footer>
  );
}
