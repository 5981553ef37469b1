/** The form that opens a table, built from the server's description of the game. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Description, GameId, NewMatch, Player } from "../api/types.ts";
import { askedClub, ForClub } from "../clubs/ForClub.tsx";
import { gameIds, hasRivals } from "../games/index.ts";
import { botsFor, useLadder, useStep } from "../ladder/ladder.ts";
import { StepField } from "../ladder/StepField.tsx";
import { startMatch } from "../match/start.ts";
import { invitingQuery } from "../people/challenge.ts";
import { playerOf } from "../people/find.ts";
import { RulesFields, rulesFrom } from "../presets/RulesFields.tsx";
import { described, fetchedCatalogue } from "../state/catalogue.ts";
import { type Fields, Form, Input, Segments } from "../ui/Form.tsx";
import { GameTabs } from "../ui/GameTabs.tsx";
import { Loaded, Page, Panel, Waiting } from "../ui/Page.tsx";
import { t, tell } from "../words/index.ts";
import { type Invited, Invitees, including, useInvited } from "./Invitees.tsx";
import { ClockFields, clockFrom, numbers } from "./Terms.tsx";

interface TableFormProps {
  id: GameId;
  game: Description;
  invited: Invited;
}

function TableForm({ id, game, invited }: TableFormProps): JSX.Element {
  const [hostOnly, setHostOnly] = useState(false);
  const people = Math.max(invited.players.length + (hostOnly ? 0 : 1), 1);
  const fewest = Math.min(Math.max(game.min_seats, people, hostOnly ? 2 : 1), game.max_seats);
  // A challenge is for those who are named, unless the host adds seats.
  const usual = invited.players.length > 0 ? fewest : (game.pool?.seats ?? game.min_seats);
  const [wantedSeats, setSeats] = useState<number | null>(null);
  const seats = Math.max(wantedSeats ?? usual, fewest);
  const mostBots = Math.max(seats - people, 0);
  const [wantedBots, setBots] = useState(0);
  const bots = Math.min(wantedBots, mostBots);
  const rival = useStep(useLadder(), id);
  const [wantsRated, setRated] = useState(false);
  const [closed, setClosed] = useState(false);
  const mayRate = seats > 1 && bots === 0;
  const rated = mayRate && wantsRated;

  const request = (field: Fields, invitees: Player[]): NewMatch => ({
    game: id,
    seats,
    invite: invitees.map((player) => player.id),
    host_only: hostOnly,
    chat: (field("chat") || undefined) as NewMatch["chat"],
    ...rulesFrom(game, field),
    clock: clockFrom(field),
    rated,
    private: closed,
    spectators: field("unwatched") ? "nobody" : "anyone",
    seating: field("in_order") ? "in_order" : "random",
    deal: field("winnable") ? "winnable" : "random",
    club: askedClub(),
  });

  async function open(field: Fields): Promise<void> {
    // A name that was typed and not added is meant too.
    const typed = field("invitee").trim();
    const invitees = typed ? including(invited.players, await playerOf(typed)) : invited.players;
    await startMatch({ ...request(field, invitees), ...(await botsFor(id, bots, rival.step)) });
  }

  const isAlone = bots === seats - 1 && !hostOnly;
  const submit = isAlone ? t("web-create-start") : t("web-create-open");
  const talks = [
    ["anyone", t("web-create-chat-anyone")],
    ["seats", t("web-create-chat-seats")],
    ["off", t("web-create-chat-off")],
  ] as const;

  return (
    <Form
      class="form long-form"
      submit={invited.players.length > 0 ? t("web-create-challenge") : submit}
      onSubmit={open}
    >
      <div class="columns">
        <Panel title={t("web-create-rules")}>
          <RulesFields game={game} />
        </Panel>
        <Panel title={t("web-create-table")}>
          {game.max_seats > 1 && (
            <Invitees invited={invited} game={game} excess={people - game.max_seats} />
          )}
          {game.max_seats > 1 && (
            <Segments
              label={t("web-create-seats")}
              name="seats"
              options={numbers(fewest, game.max_seats)}
              value={`${seats}`}
              onChange={(n) => setSeats(Number(n))}
            />
          )}
          {mostBots > 0 && (
            <Segments
              label={t("web-create-bots")}
              name="bots"
              options={numbers(0, mostBots)}
              value={`${bots}`}
              onChange={(n) => setBots(Number(n))}
            />
          )}
          {bots > 0 && <StepField {...rival} />}
          <ClockFields />
          {game.patience && (
            <Input
              type="checkbox"
              name="winnable"
              label={t("web-create-winnable")}
              defaultChecked
            />
          )}
          {mayRate && (
            <Input
              type="checkbox"
              label={t("web-create-rated")}
              help={t("web-create-rated-help")}
              checked={rated}
              onChange={() => setRated(!rated)}
            />
          )}
          <Input
            type="checkbox"
            label={t("web-create-private")}
            help={t("web-create-private-help")}
            checked={closed}
            onChange={() => setClosed(!closed)}
          />
          {rated && closed && (
            <p class="callout" role="status">
              {t("web-create-rated-and-private")}
            </p>
          )}
          <Input type="checkbox" name="unwatched" label={t("web-create-unwatched")} />
          {seats > 1 && (
            <Input
              type="checkbox"
              name="in_order"
              label={t("web-create-in-order")}
              help={t("web-create-in-order-help")}
            />
          )}
          {game.max_seats > 1 && (
            <Input
              type="checkbox"
              label={t("web-create-host-only")}
              help={t("web-create-host-only-help")}
              checked={hostOnly}
              onChange={() => setHostOnly(!hostOnly)}
            />
          )}
          {seats > 1 && (
            <Segments label={t("web-create-chat")} name="chat" options={talks} value="anyone" />
          )}
        </Panel>
      </div>
    </Form>
  );
}

export default function Create({ game }: { game: GameId }): JSX.Element {
  const catalogue = fetchedCatalogue();
  const description = described(game);
  const summary = description && tell(description.sentences?.summary, description.summary);
  const invited = useInvited();
  const named = hasRivals(game) ? (invited?.players ?? []) : [];
  const games = gameIds().filter((id) => named.length === 0 || hasRivals(id));
  return (
    <Page title={t("web-create-title")} lead={summary}>
      <GameTabs games={games} current={game} path="new" query={invitingQuery(named, askedClub())} />
      <ForClub />
      <Loaded from={catalogue}>
        {() =>
          description && invited ? (
            <TableForm id={game} game={description} invited={{ ...invited, players: named }} />
          ) : (
            <Waiting />
          )
        }
      </Loaded>
    </Page>
  );
}
