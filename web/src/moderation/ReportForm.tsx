/** The form that brings a line of chat, a name or a player before the moderators. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { http } from "../api/http.ts";
import type { Player, Schemas } from "../api/types.ts";
import { ensurePlayer } from "../state/guest.ts";
import { type Fields, Form, Segments } from "../ui/Form.tsx";
import { Outcome } from "../ui/Outcome.tsx";
import { day } from "../ui/words.ts";
import { type Key, t } from "../words/index.ts";
import { Reason, reasonIn } from "./Reason.tsx";

type Subject = Schemas["Subject"];

const SUBJECTS: [Subject, Key][] = [
  ["chat", "web-report-chat"],
  ["name", "web-report-name"],
  ["player", "web-report-player"],
];

interface ReportFormProps {
  player: Player;
  /** The line beside which it was opened, and the code of its match. */
  at?: { match: string; line: number };
  onSent?(): void;
}

export function ReportForm({ player, at, onSent }: ReportFormProps): JSX.Element {
  const [subject, setSubject] = useState<Subject>(at ? "chat" : "player");
  const [filed, setFiled] = useState<Schemas["Filed"] | null>(null);

  async function send(field: Fields): Promise<void> {
    await ensurePlayer();
    const about = subject === "chat" ? at : { player: player.id, match: at?.match };
    const body = { subject, reason: reasonIn(field), ...about };
    setFiled(await http("POST", "/api/v1/reports", { body }));
    onSent?.();
  }

  if (filed) return <Outcome>{t("web-report-sent", { day: day(filed.kept_until) })}</Outcome>;
  const offered = SUBJECTS.filter(([option]) => at || option !== "chat");
  return (
    <Form submit={t("web-report-submit")} onSubmit={send}>
      <Segments<Subject>
        label={t("web-report-subject")}
        name="subject"
        options={offered.map(([option, name]) => [option, t(name)] as const)}
        value={subject}
        onChange={setSubject}
      />
      <Reason
        label={subject === "player" ? t("web-report-reason") : t("web-report-remark")}
        help={t("web-report-help")}
        optional={subject !== "player"}
      />
    </Form>
  );
}
