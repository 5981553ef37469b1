/** Days of the calendar, written as a date field writes them: 2026-03-01. */

export function utcDay(time: Date): string {
  return time.toISOString().slice(0, 10);
}

/** The day in the viewer's zone. */
export function localDay(time: Date): string {
  return utcDay(new Date(time.getTime() - time.getTimezoneOffset() * 60_000));
}

export function isDay(text: string): boolean {
  const time = new Date(text);
  // A date such as 30 February is read as one in March.
  return /^[12]\d{3}-\d\d-\d\d$/.test(text) && !Number.isNaN(+time) && utcDay(time) === text;
}

/** When a day begins in the viewer's zone, or the day that is `later` days after it. */
export function startOf(day: string, later = 0): string {
  const [year = 0, month = 0, date = 0] = day.split("-").map(Number);
  return new Date(year, month - 1, date + later).toISOString();
}
