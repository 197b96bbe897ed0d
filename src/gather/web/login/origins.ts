/** The same origin, or the step up from plain HTTP to HTTPS on the usual ports. */
export function isMeant(url: string, origin: string): boolean {
  const target = new URL(url).origin;
  return target === origin || (new URL(origin).port === '' && target === origin.replace(/^http:/, 'https:'));
}
