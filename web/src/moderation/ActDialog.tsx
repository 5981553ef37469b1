/** The form for one act: what it does, for how long, and why. */

import type { JSX } from "preact";
import type { Player, Schemas } from "../api/types.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { type Fields, Form, Input, Segments } from "../ui/Form.tsx";
import { Name } from "../ui/Name.tsx";
import { type Key, rich, t } from "../words/index.ts";
import { act } from "./acting.ts";
import { Reason, reasonIn } from "./Reason.tsx";

export type Kind = Exclude<Schemas["ActKind"], "unknown">;

export const VERBS = {
  remove_line: "web-act-remove-line",
  silence: "web-act-silence",
  rename: "web-act-rename",
  ban: "web-act-ban",
  dismiss: "web-act-dismiss",
} as const satisfies Record<Kind, Key>;

const TERMS: [hours: string, name: Key][] = [
  ["1", "web-act-hour"],
  ["24", "web-act-day"],
  ["168", "web-act-week"],
  ["720", "web-act-month"],
  ["", "web-act-for-good"],
];

/** The acts that last, each with the term that is offered first. */
const USUAL_HOURS: Partial<Record<Kind, string>> = { silence: "24", rename: "720", ban: "168" };

/** What an act is aimed at. */
export interface Target {
  player: Player;
  /** The line that can be removed. */
  said?: Schemas["Said"];
  /** The id of the report that the act closes. */
  report?: string;
}

interface ActDialogProps extends Target {
  kind: Kind;
  onActed?(): void;
  onClose(): void;
}

export function ActDialog(props: ActDialogProps): JSX.Element {
  const { kind, player, report, onActed, onClose } = props;
  const said = kind === "remove_line" ? props.said : undefined;
  const usual = USUAL_HOURS[kind];

  async function submit(field: Fields): Promise<void> {
    await act({
      kind,
      reason: reasonIn(field),
      report,
      player: player.id,
      match: said?.match,
      line: said?.number,
      name: field("name").trim() || null,
      hours: Number(field("hours")) || null,
    });
    onActed?.();
    onClose();
  }

  return (
    <Dialog
      title={rich("web-act-title", { kind, name: <Name player={player} plain /> })}
      onClose={onClose}
    >
      {said && (
        <blockquote class="quoted">
          <bdi>{said.text}</bdi>
        </blockquote>
      )}
      <p class="muted">{t("web-act-effect", { kind })}</p>
      <Form submit={t(VERBS[kind])} onSubmit={submit}>
        {kind === "rename" && (
          <Input
            label={t("web-act-name")}
            help={t("web-act-name-help")}
            name="name"
            autocomplete="off"
          />
        )}
        {usual && (
          <Segments
            label={t("web-act-term")}
            name="hours"
            options={TERMS.map(([hours, name]) => [hours, t(name)] as const)}
            value={usual}
          />
        )}
        <Reason
          label={t("web-act-reason")}
          help={t("web-act-reason-help", { told: kind !== "dismiss" })}
        />
      </Form>
    </Dialog>
  );
}
