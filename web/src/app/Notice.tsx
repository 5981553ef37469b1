/** The masthead's one message, and the page's title, which a match that calls takes over. */

import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { reconnecting } from "../api/connection.ts";
import { outage } from "../api/probe.ts";
import { call, isOnTheClock } from "../match/calls.ts";
import { chime } from "../match/sound.ts";
import { notice } from "../state/notice.ts";
import { classes } from "../ui/classes.ts";
import { pageTitle } from "../ui/Page.tsx";
import { t } from "../words/index.ts";

/** More characters than this need a third line on a phone. */
const LONG = 56;

function Message(): JSX.Element | undefined {
  if (notice.value)
    return <p class={classes(notice.value.length > LONG && "long")}>{notice.value}</p>;
  if (reconnecting.value) {
    const cause = outage.value ? `${t("web-outage", { cause: outage.value })} ` : "";
    const text = cause + t("web-app-reconnecting", { timed: isOnTheClock.value });
    return <p class={classes("offline", text.length > LONG && "long")}>{text}</p>;
  }
  return (
    call.value && (
      <a class="call" href={`match/${call.value.match}`}>
        {call.value.text}
      </a>
    )
  );
}

export function Notice(): JSX.Element {
  const calling = call.value?.text;
  const title = calling ? `● ${calling}` : pageTitle.value;
  useLayoutEffect(() => {
    document.title = title ? t("web-app-tab", { title }) : t("web-app-name");
  }, [title]);
  useEffect(() => {
    if (calling) chime("turn");
  }, [calling]);
  return (
    <div class="notice" role="status">
      <Message />
    </div>
  );
}
