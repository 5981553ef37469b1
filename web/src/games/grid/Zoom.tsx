/** The buttons that steer a camera. */

import type { JSX } from "preact";
import { IconButton } from "../../ui/Icon.tsx";
import type { Point } from "../../ui/shapes.ts";
import { t } from "../../words/index.ts";
import type { Camera } from "./use-camera.ts";

interface ZoomProps {
  camera: Pick<Camera, "steered" | "zoom" | "fit">;
  /** That of the stage, about whose middle it zooms. */
  size: Point;
}

export function Zoom({ camera, size }: ZoomProps): JSX.Element {
  const middle = { x: size.x / 2, y: size.y / 2 };
  return (
    <div class="zoom" data-repeats>
      <IconButton
        name="minus"
        label={t("web-grid-zoom-out")}
        onClick={() => camera.zoom(0.75, middle)}
      />
      <IconButton
        name="fit"
        label={t("web-grid-fit")}
        pressed={!camera.steered}
        onClick={camera.fit}
      />
      <IconButton
        name="plus"
        label={t("web-grid-zoom-in")}
        onClick={() => camera.zoom(1.33, middle)}
      />
    </div>
  );
}
