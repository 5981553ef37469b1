/** A request that is made as soon as it is shown, and what came of it. */

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isPassing, reason } from "../api/refusal.ts";
import { Problem, Waiting } from "../ui/Page.tsx";
import { t } from "../words/index.ts";

interface AttemptProps<T> {
  run(): Promise<T>;
  children?(answer: T): ComponentChildren;
}

export function Attempt<T>({ run, children }: AttemptProps<T>): JSX.Element {
  const [result, setResult] = useState<{ answer: T } | { error: unknown } | null>(null);
  function attempt(): void {
    setResult(null);
    run().then(
      (answer) => setResult({ answer }),
      (error) => setResult({ error }),
    );
  }
  useEffect(attempt, []);
  if (!result) return <Waiting />;
  if ("answer" in result) return <>{children?.(result.answer)}</>;
  return (
    <>
      <Problem>{reason(result.error)}</Problem>
      <p>
        {isPassing(result.error) ? (
          <button type="button" class="button primary" onClick={attempt}>
            {t("web-try-again")}
          </button>
        ) : (
          <a href="account/security">{t("web-link-to-account")}</a>
        )}
      </p>
    </>
  );
}
