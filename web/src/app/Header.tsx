/** The links at the head and the foot of the page. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import icon from "../icon.svg";
import { me } from "../state/session.ts";
import { classes } from "../ui/classes.ts";
import { Icon } from "../ui/Icon.tsx";
import { Name } from "../ui/Name.tsx";
import { Notice } from "./Notice.tsx";
import { route } from "./router.ts";

const SECTIONS = [
  ["", "Play"],
  ["learn", "Learn"],
  ["daily", "Daily deal"],
  ["history", "Matches"],
  ["leaders", "Leaders"],
  ["cards", "Cards"],
];

export function Header(): JSX.Element {
  const [open, setOpen] = useState(false);
  const here = route.value.parts[0] ?? "";
  useEffect(() => setOpen(false), [route.value]);
  return (
    <header class="masthead">
      <a class="brand" href="./">
        <img src={icon} alt="" width={30} height={30} />
        <span>Lozenge</span>
      </a>
      <button
        type="button"
        class="icon-button"
        aria-label="Menu"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <Icon name={open ? "close" : "menu"} />
      </button>
      <nav class={classes(open && "open")} aria-label="Main">
        {SECTIONS.map(([path, name]) => (
          <a key={path} href={path || "./"} aria-current={path === here && "page"}>
            {name}
          </a>
        ))}
      </nav>
      <Notice />
      <a class="me" href="account">
        <Icon name="person" />
        <span>{me.value ? <Name player={me.value} plain /> : "Log in"}</span>
      </a>
    </header>
  );
}

export function Footer(): JSX.Element {
  return (
    <footer class="foot">
      <a href="account">Settings</a>
      <a href="history?status=playing">Watch</a>
      <a href="reference">API reference</a>
    </footer>
  );
}
