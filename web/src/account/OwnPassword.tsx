/** The field by which a grave change is vouched for. A guest has no password to give. */

import type { JSX } from "preact";
import type { Player } from "../api/types.ts";
import type { Fields } from "../ui/Form.tsx";
import { Password } from "../ui/Password.tsx";
import { t } from "../words/index.ts";

export function OwnPassword({ player }: { player: Player }): JSX.Element | null {
  if (player.kind !== "registered") return null;
  return <Password label={t("web-account-your-password")} name="password" />;
}

export function ownPassword(field: Fields): string | null {
  return field("password") || null;
}
