/** Long lists of people, which are searched by name and drawn a page at a time. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../words/index.ts";
import { Input } from "./Form.tsx";
import { IconButton } from "./Icon.tsx";
import "./paging.css";

const PAGE = 50;

export interface Paged<T> {
  shown: T[];
  /** The place in the whole list of the first that is shown. */
  from: number;
  /** The buttons that turn the page, if there is another. */
  pager: JSX.Element | false;
  rewind(): void;
}

/** It opens at the page that has the item at `first`. */
export function usePages<T>(items: T[], size = PAGE, first = 0): Paged<T> {
  const [wanted, setPage] = useState(Math.floor(Math.max(first, 0) / size));
  const pages = Math.max(Math.ceil(items.length / size), 1);
  const page = Math.min(wanted, pages - 1);
  const from = page * size;
  const shown = items.slice(from, from + size);
  const turn = (by: number) => (): void => setPage((page + by + pages) % pages);
  const pager = pages > 1 && (
    <div class="pager" data-repeats>
      <IconButton name="previous" label={t("web-page-previous")} onClick={turn(-1)} />
      <span role="status">
        {t("web-page-range", { from: from + 1, to: from + shown.length, count: items.length })}
      </span>
      <IconButton name="next" label={t("web-page-next")} onClick={turn(1)} />
    </div>
  );
  return { shown, from, pager, rewind: () => setPage(0) };
}

function folded(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();
}

/** A page of `items`, and the search field and pager that go above it when they are many. */
export function useFinder<T>(
  items: T[],
  namesOf: (item: T) => string[],
): { shown: T[]; finder: JSX.Element | false } {
  const [typed, setTyped] = useState("");
  const wanted = folded(typed);
  const fits = (item: T): boolean => namesOf(item).some((name) => folded(name).includes(wanted));
  const { shown, pager, rewind } = usePages(wanted ? items.filter(fits) : items);
  const finder = (items.length > PAGE || typed !== "") && (
    <div class="finder">
      <Input
        label={t("web-page-find")}
        type="search"
        value={typed}
        onInput={(event) => {
          setTyped(event.currentTarget.value);
          rewind();
        }}
      />
      {pager}
      {shown.length === 0 && <p role="status">{t("web-page-nobody")}</p>}
    </div>
  );
  return { shown, finder };
}
