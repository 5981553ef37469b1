/** Tournaments as rows that each lead to one. */

import type { JSX } from "preact";
import type { TournamentInfo } from "../api/types.ts";
import { GameMark } from "../ui/GameMark.tsx";
import { moment } from "../ui/words.ts";
import { t } from "../words/index.ts";
import { gameAndFormat, progressOf } from "./terms.ts";

function Row({ info }: { info: TournamentInfo }): JSX.Element {
  const when = info.starts_at ?? (info.status === "finished" && info.created_at);
  const facts = [
    ...gameAndFormat(info),
    t("web-events-players", { count: info.entrants }),
    when && moment(when),
  ];
  return (
    <li>
      <a href={`t/${info.code}`}>
        <GameMark game={info.game} />
        <span class="about">
          <bdi class="names">{info.name}</bdi>
          <small class="muted">
            {info.club && <bdi>{info.club.name}</bdi>}
            {info.club && " · "}
            {facts.filter(Boolean).join(" · ")}
          </small>
        </span>
        <span class="state">{progressOf(info)}</span>
      </a>
    </li>
  );
}

export default function TournamentRows({ of }: { of: TournamentInfo[] }): JSX.Element {
  return (
    <ul class="matches">
      {of.map((info) => (
        <Row key={info.id} info={info} />
      ))}
    </ul>
  );
}
