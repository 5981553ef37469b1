/** The moderators' page, and what each of its sections holds. */

import type { JSX } from "preact";
import { Page, Problem } from "../ui/Page.tsx";
import { t } from "../words/index.ts";
import { DeskSections, ForModerators } from "./Desk.tsx";
import { Log } from "./Log.tsx";
import { Queue } from "./Queue.tsx";
import { Search } from "./Search.tsx";

function Section({ path }: { path: string }): JSX.Element {
  switch (path) {
    case "":
    case "closed":
      return <Queue closed={path === "closed"} />;
    case "log":
      return (
        <div class="panel">
          <Log />
        </div>
      );
    case "players":
      return <Search />;
    default:
      return <Problem>{t("web-desk-no-section")}</Problem>;
  }
}

export default function Moderation({ section = "" }: { section?: string }): JSX.Element {
  const path = section.toLowerCase();
  return (
    <ForModerators>
      <Page title={t("web-moderation-link")} narrow>
        <DeskSections current={path} />
        <Section path={path} />
      </Page>
    </ForModerators>
  );
}
