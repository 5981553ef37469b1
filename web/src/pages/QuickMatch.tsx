/** Quick match: choose a preset and a clock, and wait for others who chose the same. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ask } from "../api/connection.ts";
import { isPassing } from "../api/refusal.ts";
import type { GameId, Message, Preset, Schemas } from "../api/types.ts";
import { go } from "../app/router.ts";
import { gameIds, hasQuickMatch } from "../games/index.ts";
import { ANY_LEVEL, suggestedStep, useLadder, useStep } from "../ladder/ladder.ts";
import { StepField } from "../ladder/StepField.tsx";
import { Presets } from "../presets/Presets.tsx";
import { described, fetchedCatalogue, presetName, presetOf } from "../state/catalogue.ts";
import { ensurePlayer } from "../state/guest.ts";
import { notifyFailure } from "../state/notice.ts";
import { Action } from "../ui/Action.tsx";
import { Fold, Input } from "../ui/Form.tsx";
import { GameTabs } from "../ui/GameTabs.tsx";
import { Loaded, Page, Waiting } from "../ui/Page.tsx";
import { clockName, duration } from "../ui/words.ts";
import { t } from "../words/index.ts";

type Seek = Schemas["Seek"];

const REPEAT_MS = 1000;

/** Few enough that people meet in the same pool. */
const CLOCKS: (Schemas["Clock"] | null)[] = [
  { type: "live", base_secs: 180, increment_secs: 2 },
  { type: "live", base_secs: 300, increment_secs: 5 },
  { type: "live", base_secs: 600, increment_secs: 10 },
  { type: "days", days: 1 },
  { type: "days", days: 3 },
  null,
];

function Seeking({ seek, stop }: { seek: Seek; stop(): void }): JSX.Element {
  const [status, setStatus] = useState<Schemas["SeekStatus"] | null>(null);
  const [bots, setBots] = useState<Pick<Seek, "bots" | "bot_step">>();
  const rival = useStep(useLadder(), seek.game);
  const preset = presetOf(seek);
  const terms = [preset && presetName(preset), clockName(seek.clock ?? null)];

  async function takeBots(): Promise<void> {
    setBots({ bots: ANY_LEVEL, bot_step: rival.step ?? (await suggestedStep(seek.game)) });
  }

  useEffect(() => {
    let timer: number | undefined;
    let seeking = true;
    async function repeat(): Promise<void> {
      try {
        await ensurePlayer();
        if (!seeking) return;
        const answer = await ask<Message<"seek">>({
          type: "seek",
          ...seek,
          ...bots,
          nonce_follows: true,
        });
        if (seeking) setStatus(answer.seek);
        if (answer.seek.match || answer.seek.playing) return;
      } catch (error) {
        if (!isPassing(error)) {
          notifyFailure(error);
          stop();
        }
      }
      if (seeking) timer = window.setTimeout(repeat, REPEAT_MS);
    }
    repeat();
    return () => {
      seeking = false;
      clearTimeout(timer);
    };
  }, [bots]);

  useEffect(() => {
    if (status?.match) go(`match/${status.match}`);
  }, [status?.match]);

  // Cancelling can be too late, and then a rival is waiting at the table.
  useEffect(
    () => () => {
      ask<Message<"seek">>({ type: "cancel_seek" }).then(
        ({ seek: { match } }) => {
          if (match && !location.pathname.endsWith(match)) go(`match/${match}`);
        },
        () => {},
      );
    },
    [],
  );

  if (status?.playing && !status.match) {
    return (
      <div class="panel seeking">
        <p role="status">{t("web-quick-ended")}</p>
        <div class="row">
          <a class="button primary" href={`match/${status.playing}`}>
            {t("web-quick-go-to-match")}
          </a>
          <button type="button" class="button" onClick={stop}>
            {t("web-quick-back")}
          </button>
        </div>
      </div>
    );
  }

  return (
    <div class="panel seeking">
      <Waiting>{t("web-quick-looking", { terms: terms.filter(Boolean).join(" · ") })}</Waiting>
      <p class="muted">
        {duration(status?.waited_ms ?? 0)} · {t("web-quick-others", { count: status?.others ?? 0 })}
      </p>
      {!!status?.held_ms && (
        <p class="callout">{t("web-quick-held", { time: duration(status.held_ms) })}</p>
      )}
      {status?.offer_bots && <StepField {...rival} />}
      <div class="row">
        {status?.offer_bots && (
          <Action primary sudden run={takeBots}>
            {t("web-quick-bots")}
          </Action>
        )}
        <button type="button" class="button" onClick={stop}>
          {t("web-quick-cancel")}
        </button>
      </div>
    </div>
  );
}

export default function QuickMatch({ game }: { game: GameId }): JSX.Element {
  const [seek, setSeek] = useState<Seek | null>(null);
  const [rated, setRated] = useState(false);
  const [programs, setPrograms] = useState(false);
  const catalogue = fetchedCatalogue();
  const presets = described(game)?.presets ?? [];
  const [wanted, setPreset] = useState<Preset>();
  const preset = wanted ?? presets[0];
  return (
    <Page title={t("web-quick-title")} lead={t("web-quick-lead")} narrow>
      <GameTabs games={gameIds().filter(hasQuickMatch)} current={game} path="quick" />
      {seek ? (
        <Seeking seek={seek} stop={() => setSeek(null)} />
      ) : (
        <Loaded from={catalogue}>
          {() => (
            <>
              {preset && (
                <Fold
                  title={t("web-quick-preset", {
                    name: presetName(preset),
                    minutes: preset.minutes,
                  })}
                >
                  <Presets of={presets} chosen={preset} choose={setPreset} />
                </Fold>
              )}
              <Input
                type="checkbox"
                label={t("web-quick-rated")}
                checked={rated}
                onChange={() => setRated(!rated)}
              />
              <Input
                type="checkbox"
                label={t("web-quick-programs")}
                help={t("web-quick-programs-help")}
                checked={programs}
                onChange={() => setPrograms(!programs)}
              />
              <div class="pools">
                {CLOCKS.map((clock) => (
                  <button
                    key={clockName(clock)}
                    type="button"
                    class="button"
                    onClick={() => setSeek({ game, preset: preset?.id, clock, rated, programs })}
                  >
                    {clockName(clock)}
                  </button>
                ))}
              </div>
            </>
          )}
        </Loaded>
      )}
    </Page>
  );
}
