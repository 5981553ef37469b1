/** The chat that a report has kept. What led up to it is folded away, but for the last few lines. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Schemas } from "../api/types.ts";
import { t } from "../words/index.ts";
import { SaidLine } from "./SaidLine.tsx";

const LINES_BEFORE = 4;

interface EvidenceProps {
  lines: Schemas["Said"][];
  /** The one of them that the report is about. */
  reported: Schemas["Said"] | undefined;
  /** Whether that one is removed by now. */
  removed: boolean;
}

export function Evidence({ lines, reported, removed }: EvidenceProps): JSX.Element {
  const last = reported ? lines.indexOf(reported) : lines.length - 1;
  const [folded, setFolded] = useState(Math.max(last - LINES_BEFORE, 0));
  if (lines.length === 0) return <p class="muted">{t("web-queue-no-evidence")}</p>;
  return (
    <>
      {folded > 0 && (
        <p>
          <button type="button" class="button" onClick={() => setFolded(0)}>
            {t("web-queue-earlier", { lines: folded })}
          </button>
        </p>
      )}
      <ul class="sayings" aria-label={t("web-queue-evidence")}>
        {lines.slice(folded).map((said) => (
          <SaidLine
            key={`${said.match} ${said.number}`}
            said={said === reported ? { ...said, removed } : said}
            reported={said === reported}
          />
        ))}
      </ul>
    </>
  );
}
