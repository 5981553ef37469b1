/** Coming to a match whose log is too long to wait for. */

import { expect, test } from "./rig/fixtures.ts";
import { as, begun, guest, moveOnce } from "./rig/people.ts";
import { atPly } from "./rig/table.ts";

test("the table comes with the end of its log, and the earlier moves follow", async ({
  visit,
  server,
}) => {
  const people = [await guest(server, "Ada"), await guest(server, "Bob")];
  const { code } = await begun(server, people);
  const page = await visit("", as(server, people[0]));
  // A match of two moves stands in for a long one: the brief telling is its last entry alone.
  await page.routeWebSocket(/\/ws\b/, (socket) => {
    const onward = socket.connectToServer();
    socket.onMessage((text) => {
      const command = JSON.parse(String(text));
      onward.send(JSON.stringify(command.brief ? { ...command, since: 4 } : command));
    });
  });
  let release = (): void => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/log", (route) => released.then(() => route.continue()));
  await page.goto(new URL(`match/${code}`, page.url()).href);

  const moves = page.getByRole("log", { name: "Moves" }).locator(".line:not(.muted)");
  await expect(moves).toHaveCount(1);
  await moveOnce(server, code, people);
  await atPly(page, 3);
  await expect(moves).toHaveCount(2);
  release();
  await expect(moves).toHaveCount(3);
});
