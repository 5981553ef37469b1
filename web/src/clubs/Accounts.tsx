/** Turning a pasted list of names into accounts that the club manages. */

import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { http } from "../api/http.ts";
import { type Fields, Form } from "../ui/Form.tsx";
import { Panel } from "../ui/Page.tsx";
import { t } from "../words/index.ts";
import type { AtClub } from "./club.ts";
import { Slips } from "./Slips.tsx";
import { addSlips, slipsOf } from "./unprinted.ts";
import "./accounts.css";

export function Accounts({ club, reload }: AtClub): JSX.Element {
  const id = useId();
  const slips = slipsOf(club.id);
  async function make(field: Fields): Promise<void> {
    const request = { path: { club: club.id }, body: { names: field("names") } };
    addSlips(club.id, (await http("POST", "/api/v1/clubs/{club}/accounts", request)).slips);
    reload();
  }
  return (
    <>
      {slips.length > 0 && <Slips club={club} slips={slips} />}
      <Panel title={t("web-accounts-title")}>
        <p class="muted">{t("web-accounts-why")}</p>
        <Form submit={t("web-accounts-submit")} onSubmit={make} clears>
          <div class="field class-list">
            <label for={id}>{t("web-accounts-names")}</label>
            <textarea
              id={id}
              name="names"
              rows={8}
              spellcheck={false}
              aria-describedby={`${id}-help`}
              required
            />
            <small id={`${id}-help`}>{t("web-accounts-help")}</small>
          </div>
        </Form>
      </Panel>
    </>
  );
}
