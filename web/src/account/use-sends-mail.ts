/** Whether this server sends mail. Where it sends none, no page asks for an address. */

import { useFetched } from "../api/use-fetched.ts";
import { useSteady } from "../api/use-steady.ts";

export function useSendsMail(): boolean {
  return useSteady(useFetched("/api/v1/delivery", {})).data?.email ?? false;
}
