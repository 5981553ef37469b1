/** The reports. One that has been dealt with stays until the list is refreshed, to allow a second act. */

import type { JSX } from "preact";
import { useFetched } from "../api/use-fetched.ts";
import { useSteady } from "../api/use-steady.ts";
import { Loaded } from "../ui/Page.tsx";
import { t } from "../words/index.ts";
import { More } from "./More.tsx";
import { ReportCard } from "./ReportCard.tsx";

export function Queue({ closed, cursor }: { closed: boolean; cursor?: string }): JSX.Element {
  const page = useSteady(useFetched("/api/v1/moderation/reports", { query: { closed, cursor } }));
  return (
    <Loaded from={page}>
      {({ reports, next }) => (
        <>
          {reports.length === 0 && <p class="muted">{t("web-queue-empty", { closed })}</p>}
          {reports.map((report) => (
            <ReportCard key={report.id} report={report} />
          ))}
          {next && (
            <More>
              <Queue closed={closed} cursor={next} />
            </More>
          )}
          {!closed && !cursor && (
            <p>
              <button type="button" class="button" onClick={page.reload}>
                {t("web-queue-refresh")}
              </button>
            </p>
          )}
        </>
      )}
    </Loaded>
  );
}
