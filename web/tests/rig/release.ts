/** A match between a page and a terminal that keeps its settings from one command to the next. */

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Page } from "@playwright/test";
import type { Match } from "../../src/api/types.ts";
import { LOZENGE } from "./programs.ts";
import { atPly, codeOf, takeTurn } from "./table.ts";

/** Runs one command at a table, and resolves to the match as it leaves it. */
export type Terminal = (command: string[], input?: string) => Promise<Match>;

export function terminal(server: string, settings: string): Terminal {
  return async (command, input = "") => {
    const env = { LOZENGE_SERVER: server, LOZENGE_CONFIG_DIR: settings };
    const running = promisify(execFile)(LOZENGE, [...command, "--json"], { env });
    running.child.stdin?.end(input);
    return JSON.parse((await running).stdout.trim().split("\n").at(-1) ?? "");
  };
}

/** The page and the terminal each make a move at Combat, whichever is first. */
export async function playRound(page: Page, lozenge: Terminal): Promise<void> {
  const resume = ["resume", codeOf(page)];
  for (const _ of ["first", "second"]) {
    const { ply, legal } = await lozenge(resume);
    await (legal[0] ? lozenge(resume, legal[0]) : takeTurn(page));
    await atPly(page, ply + 1);
  }
}
