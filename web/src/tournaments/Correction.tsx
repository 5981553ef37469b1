/** The organiser's form that sets a pairing's result. */

import type { JSX } from "preact";
import { http } from "../api/http.ts";
import type { Pairing } from "../api/types.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { type Fields, Form, Input, Segments } from "../ui/Form.tsx";
import { t } from "../words/index.ts";
import { namesAt } from "./facts.ts";
import type { AtEvent } from "./follow.ts";

interface CorrectionProps extends AtEvent {
  pairing: Pairing;
  onClose(): void;
}

export function Correction({ tournament, pairing, onClose }: CorrectionProps): JSX.Element {
  const names = namesAt(tournament, pairing);
  const [first = "", second = ""] = names;
  const isDuel = names.length === 2 && !tournament.duplicate;
  const results = [
    ["1,0", t("web-run-wins", { name: first })],
    ["0,1", t("web-run-wins", { name: second })],
    ["0.5,0.5", t("web-run-draw")],
    ["0,0", t("web-run-both-lose")],
  ] as const;
  const [usual] = results.find(([points]) => points === pairing.points?.join()) ?? results[2];

  async function save(field: Fields): Promise<void> {
    const given = isDuel ? field("result").split(",") : pairing.players.map(field);
    const answer = await http("PUT", "/api/v1/tournaments/{tournament}/results/{number}", {
      path: { tournament: tournament.id, number: pairing.number },
      body: { points: given.map(Number) },
    });
    tournament.take(answer);
    onClose();
  }

  return (
    <Dialog title={t("web-run-correct-title")} onClose={onClose}>
      <Form class="form correction" submit={t("web-run-correct-save")} onSubmit={save}>
        {isDuel ? (
          <Segments label={t("web-run-result")} name="result" options={results} value={usual} />
        ) : (
          pairing.players.map((id, seat) => (
            <Input
              key={id}
              label={t("web-run-points", { name: names[seat] ?? "" })}
              name={id}
              type="number"
              min={0}
              max={1}
              step="any"
              defaultValue={`${pairing.points?.[seat] ?? ""}`}
              required
            />
          ))
        )}
        <p class={pairing.done ? "muted" : "callout"}>
          {t(pairing.done ? "web-run-correct-help" : "web-run-correct-ends")}
        </p>
      </Form>
    </Dialog>
  );
}
