/** An address that is kept for a page to come. */

import type { JSX } from "preact";
import { DeadEnd } from "../ui/Page.tsx";
import { t } from "../words/index.ts";

export default function Dossier(_: { name: string }): JSX.Element {
  return <DeadEnd title={t("web-app-no-page")} why={t("web-app-no-page-why")} />;
}
