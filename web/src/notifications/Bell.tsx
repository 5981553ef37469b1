/** The masthead's link to the inbox, with the count of what is unread. */

import type { JSX } from "preact";
import { route } from "../app/router.ts";
import { Icon } from "../ui/Icon.tsx";
import { t } from "../words/index.ts";
import { unread } from "./inbox.ts";

const MOST_COUNTED = 99;

export function Bell(): JSX.Element {
  const count = unread.value.length;
  return (
    <a
      class="bell"
      href="inbox"
      aria-label={t("web-app-inbox", { count })}
      aria-current={route.value.parts[0] === "inbox" && "page"}
    >
      <Icon name="bell" />
      {count > 0 && <span class="count">{Math.min(count, MOST_COUNTED)}</span>}
    </a>
  );
}
