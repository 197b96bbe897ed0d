import { parse } from 'tldts';

const MAX_HOSTS = 1000;
/** A name that runs into a placeholder, as in `https://api.%s.com`, is no host. */
const URL_HOST = /\b(?:https?|wss?):\/\/(?:[^\s/@"'<>]{1,200}@)?([a-z\d.-]{4,253})(?![\w.%${-])/gi;
const PRIVATE_SUFFIX = /\.(internal|local|test|example)$/;
const THIS_DEVICE = /^(127\.|0\.0\.0\.0$)/;

/** Hosts and domains whose addresses name an XML format, a licence or a library's manual. No app calls them. */
const NEVER_CALLED = new Set([
  'apache.org',
  'creativecommons.org',
  'd.android.com',
  'developer.android.com',
  'gnu.org',
  'issuetracker.google.com',
  'java.sun.com',
  'json-schema.org',
  'ns.adobe.com',
  'opensource.org',
  'purl.org',
  'relaxng.org',
  'saxproject.org',
  'schemas.android.com',
  'schemas.microsoft.com',
  'slf4j.org',
  'w3.org',
  'www.apple.com',
  'xml.org',
  'xmlpull.org',
  'xmlsoap.org',
  'youtrack.jetbrains.com',
]);

function calledHost(name: string): string | undefined {
  const { hostname, domain, isIcann, isIp } = parse(name);
  if (!hostname) return undefined;
  if (isIp) return THIS_DEVICE.test(hostname) ? undefined : hostname;
  if (!domain || NEVER_CALLED.has(hostname) || NEVER_CALLED.has(domain)) return undefined;
  return isIcann || PRIVATE_SUFFIX.test(hostname) ? hostname : undefined;
}

/** The hosts of the URLs in an app's text. */
export class HostSearch {
  readonly #hosts = new Set<string>();

  add(text: string): void {
    if (!text.includes('://')) return;
    for (const [, name = ''] of text.matchAll(URL_HOST)) {
      const host = calledHost(name);
      // Copied, as a slice would keep the whole file in memory.
      if (host && this.#hosts.size < MAX_HOSTS && !this.#hosts.has(host))
        this.#hosts.add(structuredClone(host));
    }
  }

  found(): string[] {
    return [...this.#hosts].sort();
  }
}
