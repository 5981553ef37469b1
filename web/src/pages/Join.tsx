/** An invite link: opening it takes a seat. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { http } from "../api/http.ts";
import { isRefusal, reason } from "../api/refusal.ts";
import type { Match } from "../api/types.ts";
import { redirect } from "../app/router.ts";
import { ensurePlayer } from "../state/guest.ts";
import { notify } from "../state/notice.ts";
import { DeadEnd, Waiting } from "../ui/Page.tsx";

/** Takes a seat if one is left, and gives the name by which to watch the match. */
async function join(code: string): Promise<string> {
  const name = encodeURIComponent(code);
  try {
    await ensurePlayer();
    return (await http<Match>("POST", `matches/${name}/join`, { nonce_follows: true })).code;
  } catch (error) {
    if (!isRefusal(error, "full", "wrong_state")) throw error;
    notify(`${reason(error)} You are watching.`);
    return name;
  }
}

export function Join({ code }: { code: string }): JSX.Element {
  const [failure, setFailure] = useState<string | null>(null);
  useEffect(() => {
    let here = true;
    join(code).then(
      (name) => here && redirect(`match/${name}`),
      (error) => setFailure(reason(error)),
    );
    return () => {
      here = false;
    };
  }, [code]);
  return failure ? (
    <DeadEnd title="You could not join" why={failure} />
  ) : (
    <Waiting>Taking a seat…</Waiting>
  );
}
