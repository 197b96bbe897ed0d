import { hostAsset } from '@/domain/asset';
import { parseWebAddress } from '@/domain/web-address';

/** The site that the panel is about. */
export interface Target {
  url: URL;
  /** Canonical, and all that a lookup sends. */
  host: string;
}

/** Nothing for the browser's own pages, files and other schemes. */
export function targetOfUrl(address: string | undefined): Target | undefined {
  if (!address || !/^https?:/.test(address) || !URL.canParse(address)) return undefined;
  const url = new URL(address);
  url.username = url.password = '';
  return { url, host: hostAsset(url.hostname).key };
}

/** A link, or selected text such as `example.com,`, `2001:db8::1` or a report's defanged `hxxps://example[.]com`. */
export function targetOfText(selected: string): Target | undefined {
  const text = selected
    .trim()
    .replace(/^[("'<“]+|[)"'>”.,;]+$/g, '')
    .replaceAll('[.]', '.')
    .replace(/^hxxp/i, 'http');
  const address = /^[\da-f]*(:[\da-f.]*){2,}$/i.test(text) ? `[${text}]` : text;
  // A lone word or number is more likely prose than a host, and is not sent.
  if (!/[.:]/.test(address) || /^\d+(\.\d+){1,2}$/.test(address)) return undefined;
  try {
    return targetOfUrl(
      URL.canParse(address) && /^https?:/.test(address) ? address : parseWebAddress(address).href,
    );
  } catch {
    return undefined;
  }
}
