/** An element's size in pixels, kept up to date. */

import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { ORIGIN, type Point } from "./shapes.ts";

export function useSize(ref: RefObject<HTMLElement | null>): Point {
  const [size, setSize] = useState(ORIGIN);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = (): void => setSize({ x: element.clientWidth, y: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return size;
}
