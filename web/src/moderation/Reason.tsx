/** The field in which a report or an act is explained. */

import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Fields } from "../ui/Form.tsx";
import "./reports.css";

interface ReasonProps {
  label: string;
  help: string;
  optional?: boolean;
}

export function Reason({ label, help, optional }: ReasonProps): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        name="reason"
        rows={3}
        dir="auto"
        required={!optional}
        aria-describedby={`${id}-help`}
      />
      <small id={`${id}-help`}>{help}</small>
    </div>
  );
}

/** The server takes a reason as one line. */
export function reasonIn(field: Fields): string {
  return field("reason").replace(/\s+/g, " ");
}
