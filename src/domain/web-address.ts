import { Refusal } from './errors';

const MAX_URL_LENGTH = 4096;

/** A web address as people type it. Without a scheme it means https. */
export function parseWebAddress(typed: string): URL {
  const text = typed.trim();
  if (text.length > MAX_URL_LENGTH)
    throw new Refusal(`A URL may be at most ${MAX_URL_LENGTH} characters long.`);
  // The URL parser would take the path's first word for the host.
  if (/^[/\\](?![/\\])/.test(text)) throw new Refusal(`"${text}" is not a web address: it names no host.`);
  const whole = /^[a-z][a-z\d+.-]*:\/\//i.test(text) ? text : `https://${text}`;
  if (!URL.canParse(whole)) throw new Refusal(`"${text}" is not a web address.`);
  const url = new URL(whole);
  if (url.protocol !== 'http:' && url.protocol !== 'https:') {
    throw new Refusal(`"${text}" is not a web address: it must start with http:// or https://.`);
  }
  if (url.username || url.password) {
    throw new Refusal(`Remove the user name and password from the address of ${url.host}.`);
  }
  url.hash = '';
  return url;
}
