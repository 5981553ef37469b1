/** A profile's button for reporting its player. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Player } from "../api/types.ts";
import { me } from "../state/session.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Name } from "../ui/Name.tsx";
import { rich, t } from "../words/index.ts";
import { DossierLink } from "./DossierLink.tsx";
import { ReportForm } from "./ReportForm.tsx";

export function ReportButton({ player }: { player: Player }): JSX.Element | null {
  const [open, setOpen] = useState(false);
  if (player.id === me.value?.id || player.kind === "deleted") return null;
  return (
    <div class="row">
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {t("web-report")}
      </button>
      <DossierLink player={player} />
      {open && (
        <Dialog
          title={rich("web-report-title", { name: <Name player={player} plain /> })}
          onClose={() => setOpen(false)}
        >
          <ReportForm player={player} />
        </Dialog>
      )}
    </div>
  );
}
