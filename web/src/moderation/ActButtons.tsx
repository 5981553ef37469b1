/** A row of the acts that are open to a moderator. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../words/index.ts";
import { ActDialog, type Kind, type Target, VERBS } from "./ActDialog.tsx";

export const ON_PLAYER: Kind[] = ["silence", "rename", "ban"];

interface ActButtonsProps extends Target {
  kinds: Kind[];
  onActed?(): void;
}

export function ActButtons({ kinds, ...target }: ActButtonsProps): JSX.Element {
  const [chosen, choose] = useState<Kind | null>(null);
  return (
    <div class="row">
      {kinds.map((kind) => (
        <button key={kind} type="button" class="button" onClick={() => choose(kind)}>
          {t(VERBS[kind])}
        </button>
      ))}
      {chosen && <ActDialog kind={chosen} {...target} onClose={() => choose(null)} />}
    </div>
  );
}
