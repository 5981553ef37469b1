/** The frame of a page that a mailed or scanned link opens, with a secret code after its `#`. */

import type { FunctionComponent, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { route } from "../app/router.ts";
import { DeadEnd, Page } from "../ui/Page.tsx";
import { t } from "../words/index.ts";

export interface Linked {
  code: string;
}

/** Moves the code out of the address bar, into the tab's own state, where a reload finds it. */
function takeCode(): string | undefined {
  const code = location.hash.slice(1);
  if (code) history.replaceState({ code }, "", location.pathname);
  return history.state?.code;
}

interface LinkPageProps {
  title: string;
  Body: FunctionComponent<Linked>;
}

export function LinkPage({ title, Body }: LinkPageProps): JSX.Element {
  const code = useMemo(takeCode, [route.value]);
  if (!code) return <DeadEnd title={title} why={t("web-link-incomplete")} />;
  return (
    <Page title={title} narrow>
      <Body key={code} code={code} />
    </Page>
  );
}
