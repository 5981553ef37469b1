/** A QR code, dark on light in either theme so that any camera reads it. */

import type { JSX } from "preact";
import { encode } from "uqr";
import { t } from "../words/index.ts";

export default function Qr({ text, label }: { text: string; label?: string }): JSX.Element {
  const { data, size } = encode(text, { ecc: "M", border: 3 });
  const modules = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={label ?? t("web-qr-code")}
    >
      <path d={modules.join("")} />
    </svg>
  );
}
