/** The rule that Fantan and Cornerstones share. */

import type { JSX } from "preact";
import { Spread } from "../cards/Spread.tsx";
import { rich, t } from "../words/index.ts";
import { Terms, Topic } from "./lesson.tsx";

export function Directions({ game }: { game: "fantan" | "cornerstones" }): JSX.Element {
  return (
    <Topic
      title={t("web-learn-grid-directions")}
      picture={
        <Spread
          rows={["8S . 8D", ". 7D .", "6D . 6C"]}
          label={t("web-learn-grid-directions-picture")}
        />
      }
      caption={t("web-learn-grid-directions-caption")}
    >
      <p>{rich("web-learn-grid-directions-follows")}</p>
      <Terms
        of={[
          rich("web-learn-grid-directions-above", { game }),
          rich("web-learn-grid-directions-below", { game }),
          rich("web-learn-grid-directions-left"),
          rich("web-learn-grid-directions-right"),
        ]}
      />
      <p>{t("web-learn-grid-directions-ends")}</p>
    </Topic>
  );
}
