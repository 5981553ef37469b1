/** How any game from outside is drawn and told: by the table that its view describes. */

import { lazy } from "../ui/lazy.tsx";
import { t } from "../words/index.ts";
import type { Drawing } from "./game.ts";
import { advise } from "./table/advise.ts";
import { areasOf, sizeOf } from "./table/vocabulary.ts";

const SharedTable = lazy(() => import("./table/SharedTable.tsx"));
const Buried = lazy(() => import("./table/Buried.tsx"), { unseen: true });

export const outside: Drawing<"outside"> = {
  scoreUnit: () => "",
  Table: (turn) => (
    <SharedTable
      table={turn.view.table}
      turn={turn}
      last={turn.last && { seat: turn.last.seat, touches: turn.last.detail.touches }}
    />
  ),
  advise: (move, { table }) => advise(move, table),
  whyOver: () => t("web-ending-played-out"),
  seatNote({ table }, seat) {
    const hands = areasOf(table, "hand").filter((hand) => hand.seat === seat);
    const cards = hands.reduce((sum, hand) => sum + sizeOf(hand), 0);
    return hands.length > 0 && t("web-table-cards", { cards });
  },
  Aside: ({ view }) => <Buried table={view.table} />,
};
