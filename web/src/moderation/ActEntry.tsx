/** One act in the log: who did what to whom, and why. One that still has effect can be undone. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Schemas } from "../api/types.ts";
import { classes } from "../ui/classes.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { type Fields, Form } from "../ui/Form.tsx";
import { moment } from "../ui/words.ts";
import { rich, t } from "../words/index.ts";
import { undo } from "./acting.ts";
import { Reason, reasonIn } from "./Reason.tsx";
import { termOf } from "./term.ts";
import { Who } from "./Who.tsx";

type Act = Schemas["Act"];

function Doer({ of: { by } }: { of: Schemas["Deed"] }): JSX.Element {
  return by ? <Who player={by} /> : <span>{t("web-acts-operator")}</span>;
}

function Why({ of: { reason } }: { of: Schemas["Deed"] }): JSX.Element | null {
  return reason ? <p>{rich("web-acts-reason", { reason: <bdi>{reason}</bdi> })}</p> : null;
}

function Summary({ act }: { act: Act }): JSX.Element {
  const [by, player] = [<Doer key="by" of={act} />, <Who key="player" player={act.player} />];
  return (
    <p class="deed">{rich("web-acts-entry", { kind: act.kind, by, player, term: termOf(act) })}</p>
  );
}

function Undoing({ act, onClose }: { act: Act; onClose(): void }): JSX.Element {
  const submit = (field: Fields): Promise<void> => undo(act.id, reasonIn(field)).then(onClose);
  return (
    <Dialog title={t("web-acts-undo-title")} onClose={onClose}>
      <Summary act={act} />
      <p class="muted">{t("web-acts-undo-effect", { kind: act.kind })}</p>
      <Form submit={t("web-acts-undo")} onSubmit={submit}>
        <Reason
          label={t("web-act-reason")}
          help={t("web-act-reason-help", { told: act.kind !== "dismiss" })}
        />
      </Form>
    </Dialog>
  );
}

export function ActEntry({ act }: { act: Act }): JSX.Element {
  const { kind, at, until, former, undone } = act;
  const [undoing, setUndoing] = useState(false);
  const over = !undone && !!until && new Date(until) < new Date();
  return (
    <article class={classes("entry", undone && "undone")}>
      <div>
        <Summary act={act} />
        <small class="muted">
          {moment(at)}
          {over && ` · ${t("web-acts-over")}`}
        </small>
        {former && <p>{rich("web-acts-former", { kind, former: <bdi>{former}</bdi> })}</p>}
        <Why of={act} />
        {undone && (
          <div class="quoted">
            <p>{rich("web-acts-undone", { by: <Doer of={undone} />, time: moment(undone.at) })}</p>
            <Why of={undone} />
          </div>
        )}
      </div>
      {!undone && !over && (
        <button type="button" class="button" onClick={() => setUndoing(true)}>
          {t("web-acts-undo")}
        </button>
      )}
      {undoing && <Undoing act={act} onClose={() => setUndoing(false)} />}
    </article>
  );
}
