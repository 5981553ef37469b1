/** The outlines that the drawings share, as SVG path data. */

export interface Point {
  x: number;
  y: number;
}

export const ORIGIN: Point = { x: 0, y: 0 };

export function polyline(points: Point[]): string {
  return `M${points.map(({ x, y }) => `${+x.toFixed(2)} ${+y.toFixed(2)}`).join("L")}`;
}

export function polygon(points: Point[]): string {
  return `${polyline(points)}Z`;
}

/** The point at `radius` from `centre`, so many degrees clockwise from straight up. */
export function around(centre: Point, radius: number, degrees: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return { x: centre.x + radius * Math.sin(angle), y: centre.y - radius * Math.cos(angle) };
}

/** A star with one tip `turn` degrees from straight up. */
export function star(
  tips: number,
  outer: number,
  inner: number,
  centre = ORIGIN,
  turn = 0,
): string {
  const corner = (i: number): Point =>
    around(centre, i % 2 ? inner : outer, turn + (180 * i) / tips);
  return polygon(Array.from({ length: tips * 2 }, (_, i) => corner(i)));
}

/** The eight-pointed star that two squares make. */
export function octagram(radius: number, centre: Point = ORIGIN): string {
  return star(8, radius, radius * 0.765, centre);
}

export function diamond(halfWidth: number, halfHeight: number, { x, y }: Point = ORIGIN): string {
  return `M${x} ${y - halfHeight}L${x + halfWidth} ${y}L${x} ${y + halfHeight}L${x - halfWidth} ${y}Z`;
}

export function disc(radius: number, { x, y }: Point = ORIGIN): string {
  const half = `a${radius} ${radius} 0 1 0`;
  return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0`;
}

export function translate({ x, y }: Point): string {
  return `translate(${+x.toFixed(2)} ${+y.toFixed(2)})`;
}
