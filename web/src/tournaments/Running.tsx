/** The organiser's controls. */

import type { JSX } from "preact";
import { http } from "../api/http.ts";
import type { BotLevel } from "../api/types.ts";
import { notifyFailure } from "../state/notice.ts";
import { Action } from "../ui/Action.tsx";
import { Confirm } from "../ui/Confirm.tsx";
import { type Fields, Form, Input, Segments } from "../ui/Form.tsx";
import { Panel } from "../ui/Page.tsx";
import { t } from "../words/index.ts";
import type { AtEvent } from "./follow.ts";
import { letBack, removedFrom } from "./removal.ts";

const LEVELS = ["easy", "normal", "hard"] as const;

function Bots({ tournament }: AtEvent): JSX.Element {
  async function enter(field: Fields): Promise<void> {
    const body = { level: field("level") as BotLevel, count: Number(field("count")) || undefined };
    const path = { tournament: tournament.id };
    tournament.take(await http("POST", "/api/v1/tournaments/{tournament}/bots", { path, body }));
  }
  return (
    <details>
      <summary>{t("web-run-bots")}</summary>
      <Form submit={t("web-run-bots")} onSubmit={enter}>
        <Segments
          label={t("web-bot-levels")}
          name="level"
          options={LEVELS.map((level) => [level, t("web-bot-level", { level })] as const)}
          value="easy"
        />
        <Input
          label={t("web-run-bots-count")}
          help={t("web-run-bots-help")}
          name="count"
          type="number"
          min={1}
          max={32}
        />
      </Form>
    </details>
  );
}

function Removed({ tournament }: AtEvent): JSX.Element | false {
  const players = removedFrom(tournament);
  return (
    players.length > 0 && (
      <details>
        <summary>{t("web-run-removed")}</summary>
        <ul class="chairs">
          {players.map((player) => (
            <li key={player.id}>
              <bdi>{player.name}</bdi>
              <Action
                label={t("web-run-let-back-named", { name: player.name })}
                run={() => letBack(tournament, player)}
              >
                {t("web-run-let-back")}
              </Action>
            </li>
          ))}
        </ul>
      </details>
    )
  );
}

export function Running({ tournament }: AtEvent): JSX.Element {
  const { id, code, status, paused, open, rated, starts_at } = tournament;
  const waiting = status === "waiting";
  async function order(step: "start" | "pause" | "resume" | "end"): Promise<void> {
    const path = { tournament: id };
    tournament.take(await http("POST", `/api/v1/tournaments/{tournament}/${step}`, { path }));
  }
  return (
    <Panel title={t("web-run-title")}>
      <div class="row asking">
        {waiting && !paused && (
          <Action primary run={() => order("start")}>
            {t("web-run-start")}
          </Action>
        )}
        {(!waiting || starts_at || paused) && (
          <Action primary={paused} run={() => order(paused ? "resume" : "pause")}>
            {t(paused ? "web-run-resume" : "web-run-pause")}
          </Action>
        )}
        <a class="button" href={`t/${code}/screen`}>
          {t("web-run-screen")}
        </a>
        <Confirm
          label={t(waiting ? "web-run-cancel" : "web-run-end")}
          question={t("web-run-really-end")}
          warning={t(waiting ? "web-run-cancel-warning" : "web-run-end-warning")}
          onConfirm={() => order("end").catch(notifyFailure)}
        />
      </div>
      {paused && !waiting && <p>{t("web-run-paused")}</p>}
      {open && !rated && <Bots tournament={tournament} />}
      <Removed tournament={tournament} />
      {!waiting && <small class="muted">{t("web-run-help")}</small>}
    </Panel>
  );
}
