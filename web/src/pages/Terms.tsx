/** The fields for seats and a clock, which a table's form and a tournament's share. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Clock } from "../api/types.ts";
import { type Fields, Input, Segments } from "../ui/Form.tsx";
import { t } from "../words/index.ts";

export function numbers(from: number, to: number): [string, string][] {
  return Array.from({ length: to - from + 1 }, (_, i) => [`${from + i}`, `${from + i}`]);
}

interface ClockFieldsProps {
  /** The live clock that is chosen at first; without it, none is. */
  live?: { minutes: number; increment: number };
  onKind?(kind: string): void;
}

export function ClockFields({ live, onKind }: ClockFieldsProps): JSX.Element {
  const [kind, setKind] = useState(live ? "live" : "none");
  const kinds = [
    ["none", t("web-create-clock-none")],
    ["live", t("web-create-clock-live")],
    ["days", t("web-create-clock-days")],
  ] as const;
  return (
    <>
      <Segments<string>
        label={t("web-create-clock")}
        name="clock"
        options={kinds}
        value={kind}
        onChange={(chosen) => {
          setKind(chosen);
          onKind?.(chosen);
        }}
      />
      {kind === "live" && (
        <div class="row">
          <Input
            label={t("web-create-minutes")}
            name="minutes"
            type="number"
            min={0.25}
            max={180}
            step={0.25}
            defaultValue={`${live?.minutes ?? 10}`}
            required
          />
          <Input
            label={t("web-create-increment")}
            name="increment"
            type="number"
            min={0}
            max={180}
            defaultValue={`${live?.increment ?? 10}`}
            required
          />
        </div>
      )}
      {kind === "days" && (
        <Input
          label={t("web-create-days")}
          name="days"
          type="number"
          min={1}
          max={14}
          defaultValue="1"
          required
        />
      )}
    </>
  );
}

export function clockFrom(field: Fields): Clock | null {
  if (field("clock") === "days") return { type: "days", days: Number(field("days")) };
  if (field("clock") !== "live") return null;
  return {
    type: "live",
    base_secs: Number(field("minutes")) * 60,
    increment_secs: Number(field("increment")),
  };
}
