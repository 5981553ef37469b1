/** Whether the viewer is a moderator, which only a registered player can be. */

import { useFetched } from "../api/use-fetched.ts";
import { me } from "../state/session.ts";

export function useModerator(): boolean {
  const registered = me.value?.kind === "registered";
  return useFetched("/api/v1/me/standing", registered ? {} : null).data?.moderator ?? false;
}
