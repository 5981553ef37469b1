/** The page that lists clubs, and starts one. */

import type { JSX } from "preact";
import { http } from "../api/http.ts";
import type { Club } from "../api/types.ts";
import { useFetched } from "../api/use-fetched.ts";
import { go } from "../app/router.ts";
import { JoinForm } from "../pages/Join.tsx";
import { ForRegistered } from "../people/Entering.tsx";
import { me } from "../state/session.ts";
import { type Fields, Form, Input } from "../ui/Form.tsx";
import { Loaded, Page, Panel } from "../ui/Page.tsx";
import { t } from "../words/index.ts";

function ClubList({ clubs }: { clubs: Club[] }): JSX.Element {
  if (clubs.length === 0) return <p class="muted">{t("web-clubs-none")}</p>;
  return (
    <ul class="matches">
      {clubs.map(({ id, name, closed, members, role }) => (
        <li key={id}>
          <a href={`c/${id}`}>
            <span class="about">
              <bdi class="names">{name}</bdi>
              <small class="muted">{t("web-club-about", { closed, members })}</small>
            </span>
            {role && <span class="state">{t("web-club-role", { role })}</span>}
          </a>
        </li>
      ))}
    </ul>
  );
}

async function start(field: Fields): Promise<void> {
  const body = { name: field("name"), closed: !!field("closed") };
  go(`c/${(await http("POST", "/api/v1/clubs", { body })).id}`);
}

export default function Clubs(): JSX.Element {
  const mine = useFetched("/api/v1/me/clubs", me.value && {});
  const open = useFetched("/api/v1/clubs", {});
  return (
    <Page title={t("web-clubs-title")} lead={t("web-clubs-lead")}>
      {(mine.error || !!mine.data?.clubs.length) && (
        <Panel title={t("web-clubs-mine")}>
          <Loaded from={mine}>{({ clubs }) => <ClubList clubs={clubs} />}</Loaded>
        </Panel>
      )}
      <div class="columns">
        <Panel title={t("web-clubs-open")}>
          <Loaded from={open}>{({ clubs }) => <ClubList clubs={clubs} />}</Loaded>
          <JoinForm />
        </Panel>
        <Panel title={t("web-clubs-start")}>
          <ForRegistered>
            <Form submit={t("web-clubs-submit")} onSubmit={start}>
              <Input label={t("web-club-name")} name="name" autocomplete="off" required />
              <Input
                type="checkbox"
                name="closed"
                label={t("web-club-closed")}
                help={t("web-club-closed-help")}
              />
            </Form>
          </ForRegistered>
        </Panel>
      </div>
    </Page>
  );
}
