/** The replay's slider and buttons. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Match } from "../api/types.ts";
import { absolute } from "../app/base.ts";
import { copy } from "../ui/copy.ts";
import { IconButton } from "../ui/Icon.tsx";
import { t } from "../words/index.ts";
import type { Replay } from "./replay.ts";
import { stepOf } from "./steps.ts";

const PACE_MS = 900;

export function Scrubber({ match, replay }: { match: Match; replay: Replay }): JSX.Element {
  const { ply, show } = replay;
  const [running, setRunning] = useState(false);

  useEffect(() => {
    if (ply === match.ply) setRunning(false);
    const timer = running ? window.setTimeout(() => show(ply + 1), PACE_MS) : undefined;
    const onKey = (event: KeyboardEvent): void => {
      const step = stepOf(event);
      if (step && !(event.target instanceof HTMLInputElement)) show(ply + step);
    };
    addEventListener("keydown", onKey);
    return () => {
      clearTimeout(timer);
      removeEventListener("keydown", onKey);
    };
  }, [running, ply]);

  function toggle(): void {
    if (ply === match.ply) show(0);
    setRunning(!running);
  }

  return (
    <div class="scrubber" data-repeats>
      <input
        type="range"
        aria-label={t("web-replay-slider")}
        min={0}
        max={match.ply}
        value={ply}
        onInput={(event) => show(event.currentTarget.valueAsNumber)}
      />
      <IconButton name="first" label={t("web-replay-first")} onClick={() => show(0)} />
      <IconButton name="previous" label={t("web-replay-previous")} onClick={() => show(ply - 1)} />
      <IconButton
        name={running ? "pause" : "play"}
        label={running ? t("web-replay-pause") : t("web-replay-play")}
        onClick={toggle}
      />
      <IconButton name="next" label={t("web-replay-next")} onClick={() => show(ply + 1)} />
      <IconButton name="last" label={t("web-replay-last")} onClick={() => show(match.ply)} />
      <span class="muted" dir="ltr">
        {replay.position?.ply ?? match.ply} / {match.ply}
      </span>
      <IconButton
        name="link"
        label={t("web-replay-copy-link")}
        onClick={() => copy(absolute(`match/${match.code}?ply=${ply}`))}
      />
    </div>
  );
}
