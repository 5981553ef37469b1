/** Invite codes as people type and paste them. */

const ID = /^[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}$/i;

/** The code or id in some text: alone, spaced out, among punctuation, or in a link. */
export function codeIn(typed: string): string | undefined {
  const text = typed.normalize("NFKC");
  const named = text.match(/(?:^|\/)(?:join|match)\/#?([^/?#\s]+)/i)?.[1] ?? text;
  const bare = named.replace(/%20|[^\p{L}\p{N}]/gu, "");
  if (ID.test(named.trim())) return named.trim();
  return /^([0-9a-z]{6}|[0-9a-z]{8})$/i.test(bare) ? bare.toUpperCase() : undefined;
}
