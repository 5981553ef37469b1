/** The form that sets up a tournament. It offers only what the chosen game can have. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { http } from "../api/http.ts";
import type { Description, Schemas } from "../api/types.ts";
import { redirect } from "../app/router.ts";
import { askedClub, ForClub } from "../clubs/ForClub.tsx";
import { gameIds, uiOf } from "../games/index.ts";
import { ClockFields, clockFrom, numbers } from "../pages/Terms.tsx";
import { ForRegistered } from "../people/Entering.tsx";
import { RulesFields, rulesFrom } from "../presets/RulesFields.tsx";
import { fetchedCatalogue, usualSeats } from "../state/catalogue.ts";
import { type Fields, Fold, Form, Input, Segments, Select } from "../ui/Form.tsx";
import { Loaded, Page } from "../ui/Page.tsx";
import { t } from "../words/index.ts";
import { SpanField, secondsFrom } from "./SpanField.tsx";
import { formatOf } from "./terms.ts";
import "./plan.css";

type Format = Schemas["Format"];

const BEST_OF = ["1", "3", "5", "7", "9"];
/** Short enough for six rounds in an evening. */
const USUAL_CLOCK = { minutes: 5, increment: 3 };

function formatsFor(seats: number): Format[] {
  return seats === 2 ? ["swiss", "round_robin", "knockout", "arena"] : ["swiss", "arena"];
}

function FormatFields({ format }: { format: Format }): JSX.Element | false {
  if (format === "arena")
    return (
      <SpanField label={t("web-plan-length")} name="limit" usual={30} unit="minutes" min={1} />
    );
  if (format === "knockout") {
    const options = BEST_OF.map((count) => [count, count] as const);
    return <Segments label={t("web-plan-best-of")} name="best_of" options={options} value="1" />;
  }
  return (
    format === "swiss" && (
      <Input
        label={t("web-plan-rounds")}
        help={t("web-plan-rounds-help")}
        name="rounds"
        type="number"
        min={1}
        max={50}
      />
    )
  );
}

async function create(game: Description, field: Fields): Promise<void> {
  const number = (name: string): number | undefined => Number(field(name)) || undefined;
  const body = {
    name: field("name"),
    game: game.id,
    format: field("format") as Format,
    seats: number("seats"),
    ...rulesFrom(game, field),
    clock: clockFrom(field),
    rated: !!field("rated"),
    duplicate: !!field("duplicate"),
    rounds: number("rounds"),
    best_of: number("best_of"),
    limit_seconds: secondsFrom(field, "limit"),
    break_seconds: secondsFrom(field, "break"),
    starts_at: field("start") ? new Date(field("start")).toISOString() : undefined,
    club: askedClub(),
  };
  redirect(`t/${(await http("POST", "/api/v1/tournaments", { body })).code}`);
  scrollTo(0, 0);
}

function PlanForm({ games }: { games: Description[] }): JSX.Element | undefined {
  const ids = gameIds();
  const [id, setId] = useState(ids[0] ?? "");
  const [wantedSeats, setSeats] = useState<number | null>(null);
  const [wantedFormat, setFormat] = useState<Format>("swiss");
  const [clock, setClock] = useState("live");
  const [limit, setLimit] = useState("");
  const game = games.find((it) => it.id === id);
  if (!game) return undefined;

  const seats = wantedSeats ?? usualSeats(game);
  const formats = formatsFor(seats);
  const format = formats.includes(wantedFormat) ? wantedFormat : "swiss";
  const isArena = format === "arena";
  const mayDuplicate = game.secrets && seats > 1 && !isArena && format !== "knockout";

  return (
    <Form
      class="panel form planning"
      submit={t("web-plan-submit")}
      onSubmit={(field) => create(game, field)}
    >
      <Input label={t("web-plan-name")} name="name" autocomplete="off" required />
      <Select
        label={t("web-plan-game")}
        name="game"
        options={ids.map((it) => [it, uiOf(it).name] as const)}
        value={id}
        onChange={(chosen) => {
          setId(chosen);
          setSeats(null);
        }}
      />
      <RulesFields key={id} game={game} />
      {game.max_seats > game.min_seats && (
        <Segments
          label={t("web-plan-seats")}
          name="seats"
          options={numbers(game.min_seats, game.max_seats)}
          value={`${seats}`}
          onChange={(count) => setSeats(Number(count))}
        />
      )}
      <Segments
        label={t("web-plan-format")}
        help={t("web-format-how", { format: formatOf({ format, seats }) })}
        name="format"
        options={formats.map((it) => [
          it,
          t("web-format", { format: formatOf({ format: it, seats }) }),
        ])}
        value={format}
        onChange={(chosen) => {
          setFormat(chosen);
          if (chosen === "arena") setLimit("");
        }}
      />
      <FormatFields format={format} />
      {mayDuplicate && (
        <Input
          type="checkbox"
          name="duplicate"
          label={t("web-events-duplicate")}
          help={t("web-plan-duplicate-help")}
        />
      )}
      <ClockFields live={USUAL_CLOCK} onKind={setClock} />
      {clock === "none" && !isArena && !limit && (
        <p class="callout" role="status">
          {t("web-plan-untimed")}
        </p>
      )}
      <Fold title={t("web-plan-more")}>
        <Input
          label={t("web-plan-start")}
          help={t("web-plan-start-help")}
          name="start"
          type="datetime-local"
          max="9999-12-31T23:59"
        />
        {!isArena && (
          <SpanField
            label={t("web-plan-limit")}
            help={t("web-plan-limit-help")}
            name="limit"
            unit="minutes"
            min={1}
            onInput={setLimit}
          />
        )}
        <SpanField
          key={isArena}
          label={t("web-plan-break")}
          name="break"
          usual={isArena ? 5 : 20}
          unit="seconds"
          min={0}
        />
        {seats > 1 && (
          <Input
            type="checkbox"
            name="rated"
            label={t("web-term-rated")}
            help={t("web-plan-rated-help")}
          />
        )}
      </Fold>
    </Form>
  );
}

export default function Plan(): JSX.Element {
  const catalogue = fetchedCatalogue();
  return (
    <Page title={t("web-plan-title")} narrow>
      <ForRegistered>
        <ForClub />
        <Loaded from={catalogue}>{(games) => <PlanForm games={games} />}</Loaded>
      </ForRegistered>
    </Page>
  );
}
