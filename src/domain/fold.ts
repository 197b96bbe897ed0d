/** The form in which names are compared and searched. The two databases disagree on letter case beyond ASCII. */
export function fold(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** Only the letters and digits, so that `Third-party service` and `THIRD_PARTY_SERVICE` are one word. */
export function squash(text: string): string {
  return text.toLowerCase().replace(/[^a-z\d]/g, '');
}
