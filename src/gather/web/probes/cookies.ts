import { headerValues } from '@/facts/web';
import type { SiteReply } from '../site';

/** The cookies that were sent with a request, as `name=value`. */
export function sentCookies({ requestHeaders }: SiteReply): string[] {
  return headerValues(requestHeaders, 'cookie')
    .flatMap((line) => line.split(/;\s*/))
    .filter(Boolean);
}

export function cookieName(pair: string): string {
  return pair.replace(/=.*/s, '').trim();
}
