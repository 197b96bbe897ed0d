import { hostAsset } from '@/domain/asset';
import type { Mention } from '@/domain/observation';
import { maskUrl } from '@/facts/web-masking';
import type { UrlRules } from './url-rules';

const MAX_PER_HOST = 500;

/** The undeclared hosts that each declared one named. */
export interface Mentions {
  note(url: string, via: Mention['via'], where: string): void;
  of(hostname: string): Mention[];
}

function hostOf(url: string): string | undefined {
  try {
    return hostAsset(new URL(url).hostname).key;
  } catch {
    return undefined;
  }
}

export function createMentions(rules: UrlRules): Mentions {
  const byHost = new Map<string, Map<string, Mention>>();
  return {
    note(url, via, where) {
      const source = new URL(where);
      if (url.startsWith(`${source.origin}/`) || rules.declares(url)) return;
      const host = hostOf(url);
      const named = byHost.get(source.hostname) ?? new Map<string, Mention>();
      byHost.set(source.hostname, named);
      if (host && !named.has(host) && named.size < MAX_PER_HOST)
        named.set(host, { host, via, where: maskUrl(where) });
    },
    of: (hostname) => [...(byHost.get(hostname)?.values() ?? [])],
  };
}
