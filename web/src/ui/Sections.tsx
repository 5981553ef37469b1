/** The links between the sections of one page. */

import type { JSX } from "preact";
import { type Key, t } from "../words/index.ts";
import "./sections.css";

interface SectionsProps {
  label: string;
  /** The page's path, to which a section's is added. */
  page: string;
  sections: readonly { path: string; name: Key }[];
  current: string | undefined;
}

export function Sections({ label, page, sections, current }: SectionsProps): JSX.Element {
  return (
    <nav class="sections" aria-label={label}>
      {sections.map(({ path, name }) => (
        <a
          key={path}
          href={path ? `${page}/${path}` : page}
          aria-current={path === current && "page"}
        >
          {t(name)}
        </a>
      ))}
    </nav>
  );
}
