/** Text that nobody can foresee. Browsers withhold `randomUUID` from pages on plain HTTP. */

export function randomText(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
