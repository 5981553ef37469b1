/** The masthead's one message. */

import type { JSX } from "preact";
import { reconnecting } from "../api/connection.ts";
import { notice } from "../state/notice.ts";
import { classes } from "../ui/classes.ts";

/** More characters than this need a third line on a phone. */
const LONG = 56;

function Message(): JSX.Element | false {
  if (notice.value)
    return <p class={classes(notice.value.length > LONG && "long")}>{notice.value}</p>;
  return reconnecting.value && <p class="offline">Reconnecting…</p>;
}

export function Notice(): JSX.Element {
  return (
    <div class="notice" role="status">
      <Message />
    </div>
  );
}
