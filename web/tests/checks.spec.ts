/** The checks that hold the source and the catalogue together, run on a copy with a fault planted in it. */

import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "@playwright/test";

/** Runs the words' check, which `tsc` of the planted module can follow. Each gives its output if it fails. */
function check(lines: string[], messages = ""): { words?: string; types(): string | undefined } {
  const web = test.info().outputPath("web");
  for (const part of ["src", "build", "checks", "package.json", "tsconfig.json", "../words/en"])
    cpSync(part, join(web, part), { recursive: true });
  symlinkSync(resolve("node_modules"), join(web, "node_modules"));
  writeFileSync(join(web, "src/games/planted.tsx"), lines.join("\n"));
  appendFileSync(join(web, "../words/en/browser/table.ftl"), messages);
  const project = { extends: "./tsconfig.json", include: ["src/games/planted.tsx"] };
  writeFileSync(join(web, "planted.json"), JSON.stringify(project));

  function run(program: string, ...flags: string[]): string | undefined {
    const ran = spawnSync(resolve("node_modules/.bin", program), flags, { cwd: web });
    return ran.status === 0 ? undefined : `${ran.stdout}${ran.stderr}`;
  }
  return { words: run("jiti", "checks/words.ts"), types: () => run("tsc", "-p", "planted.json") };
}

/** The lines of the planted module that a program has complained of. */
function blamed(lines: string[], output = ""): string[] {
  const places = output.matchAll(/planted\.tsx[:(](\d+)/g);
  return [...new Set(Array.from(places, ([, line]) => lines[Number(line) - 1]))];
}

const IMPORT = 'import { rich, t } from "../words/index.ts";';

const SOUND = [
  IMPORT,
  'export const a = () => <p class="muted wide" title={t("web-table-cards", { cards: 2 })} />;',
  'export const b = () => rich("web-patience-progress", { cards: 2, goal: <i>40</i> });',
  "// not-words: the notation of a move.",
  'export const c = "revive a1";',
];

test("a module whose words are all in the catalogue passes", () => {
  const { words, types } = check(SOUND);
  expect([words, types()]).toEqual([undefined, undefined]);
});

test("a missing key or a wrong argument fails", () => {
  const faults = [
    'export const missingKey = () => t("web-no-such-key");',
    'export const missingSharedKey = () => t("baseball-no-such-key");',
    'export const noArguments = () => t("web-table-cards");',
    'export const misnamed = () => t("web-table-cards", { count: 2 });',
    'export const oneTooMany = () => t("web-table-cards", { cards: 2, suit: "C" });',
    'export const textForPlural = () => t("web-table-cards", { cards: "2" });',
    'export const noSuchVariant = () => t("web-bot-level", { level: "expert" });',
    'export const forQuotedMessage = () => t("web-name-bot-numbered", { number: 2 });',
    'export const boldAsText = () => t("web-patience-progress", { cards: 2, goal: 40 });',
  ];
  const lines = [...SOUND, ...faults];
  expect(blamed(lines, check(lines).types())).toEqual(faults);
});

test("English in a component fails", () => {
  const faults = [
    "export const text = () => <p>Pass</p>;",
    'export const label = () => <svg aria-label="board" />;',
    'export const chosen = (won: boolean) => <p>{won ? "won" : null}</p>;',
    'export const returned = () => "Your turn.";',
    // biome-ignore lint/suspicious/noTemplateCurlyInString: it is source code.
    "export const glued = (name: string) => `${name} wins`;",
    'export const early = t("web-loading");',
  ];
  const lines = [...SOUND, ...faults];
  expect(blamed(lines, check(lines).words)).toEqual(faults);
});

test("a key that is unused, defined twice or quoted but missing fails", () => {
  const { words } = check(SOUND, "web-idle = Idle\nweb-loading = { web-absent }\n");
  expect(words).toContain("web-idle is never used");
  expect(words).toContain("web-loading is already in");
  expect(words).toContain("quotes web-absent, which is missing");
});
