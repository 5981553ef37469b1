/** Where a player leaves a standing order and plans moves. */

import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { GameId, Schemas } from "../api/types.ts";
import { described } from "../state/catalogue.ts";
import { notifyFailure } from "../state/notice.ts";
import { Form, Input } from "../ui/Form.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { capped } from "../ui/words.ts";
import { t, tell } from "../words/index.ts";
import type { Orders } from "./orders.ts";

interface StandingProps {
  orders: Orders;
  specs: Schemas["OrderSpec"][];
}

function Standing({ orders, specs }: StandingProps): JSX.Element {
  const name = useId();
  /** The choice that is on its way to the server. */
  const [sent, setSent] = useState<{ id: string | null } | null>(null);
  const chosen = sent ? sent.id : (orders.given.value?.standing ?? null);
  const choices = [
    { id: null, words: t("web-orders-ask") },
    ...specs.map(({ id, sentence, meaning }) => ({ id, words: capped(tell(sentence, meaning)) })),
  ];

  async function choose(id: string | null): Promise<void> {
    const choice = { id };
    setSent(choice);
    await orders.stand(id).catch(notifyFailure);
    setSent((latest) => (latest === choice ? null : latest));
  }

  return (
    <fieldset class="field">
      <legend>{t("web-orders-standing")}</legend>
      {choices.map(({ id, words }) => (
        <label key={id} class="choice">
          <input type="radio" name={name} checked={id === chosen} onChange={() => choose(id)} />
          {words}
        </label>
      ))}
    </fieldset>
  );
}

function Plan({ orders }: { orders: Orders }): JSX.Element {
  const moves = orders.given.value?.moves ?? [];
  return (
    <>
      {moves.length > 0 && (
        <ol class="planned" aria-label={t("web-orders-planned")}>
          {moves.map((move, i) => (
            <li key={i}>
              {i + 1}. <b dir="ltr">{move}</b>
              <IconButton
                name="close"
                label={t("web-orders-withdraw", { move, last: i === moves.length - 1 })}
                onClick={() => orders.cutAt(i).catch(notifyFailure)}
              />
            </li>
          ))}
        </ol>
      )}
      <Form
        class="inline"
        submit={t("web-orders-add")}
        clears
        onSubmit={(field) => orders.plan(field("move"))}
      >
        <Input
          label={t("web-orders-move")}
          name="move"
          dir="ltr"
          autocomplete="off"
          autocapitalize="off"
          required
        />
      </Form>
      <small class="muted">{t("web-orders-plan-help")}</small>
    </>
  );
}

export function OrdersPanel({ game, orders }: { game: GameId; orders: Orders }): JSX.Element {
  const specs = described(game)?.orders ?? [];
  const { standing, moves = [] } = orders.given.value ?? {};
  return (
    <details class="orders-left">
      <summary>{t("web-orders", { count: moves.length + (standing ? 1 : 0) })}</summary>
      <div class="stack tight">
        <small class="muted">{t("web-orders-about")}</small>
        {specs.length > 0 && <Standing orders={orders} specs={specs} />}
        <Plan orders={orders} />
      </div>
    </details>
  );
}
