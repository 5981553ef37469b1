/** The links to the five places, and between the pages of one. */

import type { JSX } from "preact";
import { Icon } from "../ui/Icon.tsx";
import { t } from "../words/index.ts";
import { PLACES, placeOf, sectionOf, type Way } from "./places.ts";
import { route } from "./router.ts";

/** A link is current as the page itself, or as what leads to the page. */
export function currency({ to, over }: Pick<Way, "to" | "over">): "page" | boolean {
  const here = sectionOf(route.value.parts);
  return here === to ? "page" : !!over && here === over;
}

export function Places(): JSX.Element {
  const here = placeOf(sectionOf(route.value.parts));
  return (
    <nav class="places" aria-label={t("web-app-links")}>
      {PLACES.map((place) => (
        <a key={place.to} href={place.to || "./"} aria-current={place === here}>
          <Icon name={place.icon} />
          {t(place.name)}
        </a>
      ))}
    </nav>
  );
}

export function Neighbours(): JSX.Element | undefined {
  const place = placeOf(sectionOf(route.value.parts));
  return (
    place?.pages && (
      <nav class="neighbours" aria-label={t(place.name)}>
        {place.pages.map((page) => (
          <a key={page.to} href={page.to} aria-current={currency(page)}>
            {t(page.name)}
          </a>
        ))}
      </nav>
    )
  );
}
