/** Beginning, changing and ending a holiday. */

import type { JSX } from "preact";
import { http } from "../api/http.ts";
import type { Schemas } from "../api/types.ts";
import { useFetched } from "../api/use-fetched.ts";
import { Action } from "../ui/Action.tsx";
import { isDay, utcDay } from "../ui/days.ts";
import { Form, Input } from "../ui/Form.tsx";
import { Loaded, Panel } from "../ui/Page.tsx";
import { dayOfReturn, moment } from "../ui/words.ts";
import { t } from "../words/index.ts";

const DAY_MS = 86_400_000;

interface LeaveProps {
  holiday: Schemas["Holiday"];
  changed(): void;
}

function Leave({ holiday, changed }: LeaveProps): JSX.Element {
  const { back_on: backOn, days_left: left, allowance } = holiday;

  async function leaveUntil(day: string): Promise<void> {
    if (!isDay(day)) throw new Error(t("web-holiday-not-a-day"));
    await http("PUT", "/api/v1/me/holiday", { body: { back_on: day } });
    changed();
  }

  return (
    <>
      <p class={backOn ? "callout" : undefined} role="status">
        {backOn
          ? t("web-holiday-away", { day: dayOfReturn(backOn), moment: moment(backOn) })
          : t("web-holiday-about")}
      </p>
      <Form
        class="inline"
        submit={t("web-holiday-submit", { away: !!backOn })}
        onSubmit={(field) => leaveUntil(field("back_on"))}
      >
        <Input
          type="date"
          name="back_on"
          label={t("web-holiday-back-on")}
          min={utcDay(new Date(Date.now() + DAY_MS))}
          defaultValue={backOn ?? undefined}
          required
        />
      </Form>
      <small class="muted">{t("web-holiday-left", { left, allowance })}</small>
      {backOn && (
        <div class="row">
          <Action run={() => http("DELETE", "/api/v1/me/holiday").then(changed)}>
            {t("web-holiday-end")}
          </Action>
        </div>
      )}
    </>
  );
}

export function Holiday(): JSX.Element {
  const fetched = useFetched("/api/v1/me/holiday", {});
  return (
    <Panel title={t("web-holiday")}>
      <Loaded from={fetched}>
        {(holiday) => <Leave holiday={holiday} changed={fetched.reload} />}
      </Loaded>
    </Panel>
  );
}
