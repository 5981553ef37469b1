/** What the server says as data is shown from the catalogue, and reads as the server's own text does. */

import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { readCatalogue } from "../build/catalogue.ts";
import type { Description, Match, NewMatch } from "../src/api/types.ts";
import { type Sentence, words } from "../src/words/bundle.ts";
import { expect, test } from "./rig/fixtures.ts";
import { guest } from "./rig/people.ts";
import { Sitting } from "./rig/sitting.ts";
import { atPly, spot } from "./rig/table.ts";
import { tamper, walk } from "./rig/tamper.ts";

/** An event, an entry or an announcement. */
interface Said {
  text: string;
  sentence?: Sentence;
}

const lines = (page: Page): Locator => page.getByRole("log", { name: "Moves" }).locator(".line");

/** Any legal move that does not give up, with each verb as likely as any other. */
function anyMove({ legal }: Match): string {
  const pick = <T>(from: T[]): T => from[Math.floor(Math.random() * from.length)];
  const verbOf = (move: string): string => move.match(/^[a-z]+(?= |$)/)?.[0] ?? "";
  const verb = pick([...new Set(legal.map(verbOf))].filter((each) => each !== "stop")) ?? "stop";
  return pick(legal.filter((move) => verbOf(move) === verb));
}

const TABLES: NewMatch[] = [
  { game: "combat", seats: 2, bots: ["easy"], options: { max_turns: 10 } },
  { game: "fantan", seats: 3, bots: ["easy", "easy"], options: { deck: "zodiac", jokers: true } },
  { game: "baseball", seats: 1, options: { innings: 1, jokers: true } },
  { game: "baseball", seats: 1, options: { innings: 1, deck: "zodiac" } },
  { game: "cornerstones", seats: 1 },
  { game: "tomb", seats: 1 },
];

test("the browser's renderer gives the server's text for every sentence of real games", async ({
  server,
}) => {
  for (const { path } of readCatalogue().filter(({ shared }) => shared))
    words.value.learn({ own: readFileSync(path, "utf8"), english: "" });
  const format = (sentence: Sentence): string => words.value.format(sentence);
  const kinds = new Set<string>();
  function compare(sentence: Sentence, text: string): void {
    kinds.add(sentence.key.split("-")[0]);
    if (format(sentence) !== text) expect(format(sentence), JSON.stringify(sentence)).toBe(text);
  }
  function compareAll(json: unknown): void {
    walk(JSON.stringify(json), (part) => {
      if (part.sentence) compare(part.sentence, part.text ?? part.meaning ?? part.detail);
      for (const { move, preview } of part.choices ?? [])
        if (preview) compare(preview, part.previews[move]);
      for (const field of ["summary", "name", "meaning"])
        if (part.sentences?.[field]) compare(part.sentences[field], part[field]);
      for (const [i, line] of part.sentences?.move_help?.entries() ?? [])
        compare(line, part.move_help[i]);
    });
  }

  compareAll(await server.api("games"));
  for (const table of TABLES) {
    const sitting = await Sitting.open(server, table);
    const { ply } = await sitting.playUntil(
      (match) => match.ply > 150,
      (match) => {
        compareAll(match);
        return anyMove(match);
      },
    );
    const { token } = sitting.sessions[0];
    const { entries } = await server.api(`matches/${sitting.code}/log`, undefined, token);
    const told = entries.filter(({ event }: { event?: Said }) => event?.sentence);
    expect(told.length, table.game).toBeGreaterThanOrEqual(Math.min(ply, 100));
    compareAll(entries);
    for (const sent of [0, ply]) {
      const refused = await fetch(`${server.address}api/v1/matches/${sitting.code}/moves`, {
        method: "POST",
        headers: { "content-type": "application/json", authorization: `Bearer ${token}` },
        body: JSON.stringify({ ply: sent, move: "nonsense" }),
      });
      compareAll(await refused.json());
    }
  }
  const subjects = [...TABLES.map(({ game }) => game), "rules", "log", "error"];
  expect([...kinds]).toEqual(expect.arrayContaining(subjects));
});

test("the page tells every game's log from their sentences, and not from their texts", async ({
  visit,
  server,
}) => {
  for (const table of TABLES) {
    const sitting = await Sitting.open(server, table);
    const { ply } = await sitting.playUntil((match) => match.ply >= 12, anyMove);
    const page = await sitting.page(visit);

    const shownWith = async (change: (said: Said) => void): Promise<string[]> => {
      await tamper(page, (part) => part.sentence && change(part));
      await atPly(page, ply);
      return lines(page).allTextContents();
    };
    const byText = await shownWith((said) => {
      said.sentence = undefined;
    });
    const bySentence = await shownWith((said) => {
      said.text = "Not this";
    });
    expect(byText.length).toBeGreaterThan(ply);
    expect(bySentence).toEqual(byText);
    await page.close();
  }
});

test("the text stands in for a sentence with a key or an argument that the page lacks", async ({
  visit,
  server,
}) => {
  const newer: Sentence[] = [
    { key: "combat-of-a-newer-server" },
    { key: "verbatim", args: { text: { key: "combat-of-a-newer-server" } } },
    { key: "verbatim", args: { renamed: "Not this" } },
    { key: "verbatim", args: { text: null } },
  ];
  const sitting = await Sitting.open(server, { game: "combat", seats: 2 }, 2);
  await sitting.playUntil(({ ply }) => ply === newer.length);
  const page = await sitting.page(visit);
  await tamper(page, (part) => {
    if (part.type === "started") Object.assign(part, { sentence: newer[0], text: "Let us begin" });
    if (part.event) Object.assign(part.event, { sentence: newer[part.event.ply], text: "Leaps" });
  });
  await expect(lines(page)).toHaveText(["Let us begin", ...newer.map(() => /\w leaps$/)]);
});

test("a refusal is told from its sentence, or from its detail if the key is unknown", async ({
  visit,
  server,
}) => {
  const sitting = await Sitting.open(server, { game: "combat", seats: 2 }, 2);
  const { seat } = await sitting.playUntil(() => true);
  const page = await sitting.page(visit, seat ?? 0);
  let key: string | undefined;
  await tamper(page, ({ problem }) => {
    if (!problem) return;
    problem.detail = "the server's own words";
    problem.sentence.key = key ?? problem.sentence.key;
  });
  await page.getByText("Type a move").click();
  await page.getByLabel("Move", { exact: true }).fill("nonsense");
  await page.keyboard.press("Enter");
  await expect(page.getByText(/nonsense.* is not a move: /i).first()).toBeVisible();
  key = "error-of-a-newer-server";
  await page.getByLabel("Move", { exact: true }).press("Enter");
  await expect(page.getByText("The server's own words.").first()).toBeVisible();
});

test("a game is described from its sentences, or from its texts if the keys are unknown", async ({
  visit,
  server,
}) => {
  const { games } = await server.api("games");
  const { summary, options } = games.find(({ id }: Description) => id === "baseball");
  const page = await visit("new/baseball");
  async function serve(change: Parameters<typeof walk>[1]): Promise<void> {
    const body = walk(JSON.stringify({ games }), change);
    await page.route("**/api/v1/games?*", (route) => route.fulfill({ body }));
    await page.reload();
    for (const text of [summary, ...options.map(({ meaning }: { meaning: string }) => meaning)])
      await expect(page.getByRole("main")).toContainText(text);
  }
  await serve((part) => {
    if (part.sentences) part.summary = "Not this";
    if (part.sentence) part.meaning = "Not this";
  });
  await serve((part) => {
    if (part.key) part.key = "rules-of-a-newer-server";
  });
});

test("a name that looks like Fluent or HTML stays text", async ({ visit, server }) => {
  const name = "{ $name } { web-loading } <b>x</b> \ufdd0*y\ufdd0";
  const shown = name.replaceAll("\ufdd0", "");
  const people = [await guest(server, "Ann"), await guest(server, "Bob")];
  const sitting = await Sitting.open(server, { game: "combat", seats: 2 }, people);
  await sitting.underWay();
  await sitting.send(1, "PUT", "offers/draw");
  const page = await sitting.page(visit);
  // No server would take such a name, but the page must not rely on that.
  await tamper(page, (part) => {
    for (const field of Object.keys(part)) if (part[field] === "Bob") part[field] = name;
  });
  await expect(page.getByRole("region", { name: "News" })).toContainText(`${shown} offers a draw.`);
  await expect(lines(page).locator("bdi").filter({ hasText: "{" }).first()).toHaveText(name);
  await expect(page.locator(".news b, .line b")).toHaveCount(0);
});

test("Baseball knows its plays, and how they would turn out, without reading words or notation", async ({
  visit,
  server,
}) => {
  const sitting = await Sitting.open(server, { game: "baseball", seats: 1 });
  const page = await sitting.page(visit);
  const { view } = await sitting.playUntil(() => true);
  if (view?.game !== "baseball") throw new Error("it is another game");
  const hits = Object.entries(view.previews).filter(([move]) => move.startsWith("hit "));
  expect(hits.length).toBeGreaterThan(0);

  const disguise = (move: string): string => Buffer.from(move).toString("hex");
  await tamper(page, (part) => {
    if (part.legal) part.legal = part.legal.map(disguise);
    if (part.verb) part.move = disguise(part.move);
    if (part.previews) part.previews = {};
  });
  for (const [move, preview] of hits) {
    const gist = preview.split(/[:,]/)[0].toLowerCase();
    await expect(spot(page, move.slice(4)).locator("small")).toHaveText(gist);
  }
  const [move, preview] = hits[0];
  await spot(page, move.slice(4)).click();
  await expect(spot(page, disguise(move))).toHaveText(`Hit → ${preview}`);
});
