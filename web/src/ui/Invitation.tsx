/** A link to hand round: as a QR code, a short code, and text to copy. */

import type { JSX } from "preact";
import { absolute } from "../app/base.ts";
import { rich, t } from "../words/index.ts";
import { Action } from "./Action.tsx";
import { copy } from "./copy.ts";
import { Input } from "./Form.tsx";
import { lazy } from "./lazy.tsx";

const Qr = lazy(() => import("./Qr.tsx"));

const IS_LOOPBACK = /^(localhost|127\.|\[::1\])/.test(location.hostname);

interface InvitationProps {
  /** The path to which the code is added. */
  page: string;
  code: string;
  /** Whether it is the main thing to do on the page. */
  primary?: boolean;
}

export function Invitation({ page, code, primary }: InvitationProps): JSX.Element {
  const link = absolute(`${page}/${code}`);
  return (
    <>
      <div class="invitation">
        <Qr text={link} />
        <div class="stack">
          <p>{rich("web-invite-code", { code: <b class="code">{code}</b> })}</p>
          <Input
            label={t("web-invite-link")}
            value={link}
            readOnly
            dir="ltr"
            onFocus={(event) => event.currentTarget.select()}
          />
          <Action primary={primary} run={() => copy(link)}>
            {t("web-invite-copy")}
          </Action>
        </div>
      </div>
      {IS_LOOPBACK && (
        <small class="muted">
          {rich("web-invite-loopback", {
            flag: <code>--listen 0.0.0.0:{location.port || 8080}</code>,
          })}
        </small>
      )}
    </>
  );
}
