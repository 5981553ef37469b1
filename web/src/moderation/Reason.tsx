/** The field in which a report or an act is explained. */

import type { JSX } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import type { Fields } from "../ui/Form.tsx";
import "./reports.css";

interface ReasonProps {
  label: string;
  help: string;
  optional?: boolean;
}

export function Reason({ label, help, optional }: ReasonProps): JSX.Element {
  const [id, ref] = [useId(), useRef<HTMLTextAreaElement>(null)];
  // It is the one thing that its form asks to be typed. A dialog takes the focus first, as it opens.
  useEffect(() => ref.current?.focus(), []);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea
        ref={ref}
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
