/** Login slips, to print and cut apart. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Club, Schemas } from "../api/types.ts";
import { absolute } from "../app/base.ts";
import { Confirm } from "../ui/Confirm.tsx";
import Qr from "../ui/Qr.tsx";
import { t } from "../words/index.ts";
import { putAway } from "./unprinted.ts";

export function Slips({ club, slips }: { club: Club; slips: Schemas["Slip"][] }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), [slips]);
  const link = absolute("login");
  return (
    <section class="panel slips">
      <h2 ref={heading} tabindex={-1}>
        {t("web-slips")}
      </h2>
      <p class="callout">{t("web-slips-once")}</p>
      <div class="row">
        <button type="button" class="button primary" onClick={() => print()}>
          {t("web-slips-print")}
        </button>
        <Confirm
          label={t("web-slips-done")}
          question={t("web-slips-really-done")}
          onConfirm={() => putAway(club.id, slips)}
        />
      </div>
      <ul aria-label={t("web-slips")}>
        {slips.map(({ player, password }) => (
          <li key={player.id}>
            <bdi class="club">{club.name}</bdi>
            <dl>
              <dt>{t("web-slip-name")}</dt>
              <dd>
                <bdi>{player.name}</bdi>
              </dd>
              <dt>{t("web-slip-password")}</dt>
              <dd>
                <code>{password}</code>
              </dd>
            </dl>
            <Qr text={link} label={t("web-slip-qr")} />
            <p>{t("web-slip-address", { link })}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
