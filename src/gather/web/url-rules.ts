import { unescape } from 'node:querystring';
import { RE2JS } from 're2js';
import { messageOf, Refusal } from '@/domain/errors';
import type { WebOptions } from '@/domain/web-options';
import { maskUrl } from '@/facts/web-masking';
import type { ScopeGuard } from '@/net/scope-guard';
import { isHarmfulUrl } from './crawl/harm';

const MAX_PATTERNS = 100;
const MAX_PATTERN_LENGTH = 1000;

/** Which URLs a scan may request. The guard has the last word on where it may connect. */
export interface UrlRules {
  declares(url: string): boolean;
  /** Why the user's patterns rule a URL out. A login need not match an include pattern. */
  whyExcluded(url: string, forLogin?: boolean): string | undefined;
  isHarmful(url: string): boolean;
  /** For a URL that only the words of its link or button give away. */
  markHarmful(url: string): void;
  /** For a URL that the user's own leads to, while there is no session that it could harm. */
  markHarmless(url: string): void;
  whyRefused(url: string): string | undefined;
}

function compile(patterns: string[] = []): RE2JS[] {
  const typed = patterns.map((pattern) => pattern.trim()).filter(Boolean);
  if (typed.length > MAX_PATTERNS || typed.some(({ length }) => length > MAX_PATTERN_LENGTH)) {
    throw new Refusal(`Give at most ${MAX_PATTERNS} patterns of at most ${MAX_PATTERN_LENGTH} characters.`);
  }
  return typed.map((pattern) => {
    try {
      return RE2JS.compile(pattern, RE2JS.CASE_INSENSITIVE);
    } catch (error) {
      throw new Refusal(`"${pattern}" is not a regular expression: ${messageOf(error)}`);
    }
  });
}

export function createUrlRules(starts: URL[], options: WebOptions, guard: ScopeGuard): UrlRules {
  const [included, excluded] = [compile(options.includePatterns), compile(options.excludePatterns)];
  const typed = new Set(starts.map(({ href }) => href));
  const [marked, harmless] = [new Set<string>(), new Set(typed)];
  const matches = (patterns: RE2JS[], url: string): boolean =>
    patterns.some((pattern) => pattern.matcher(url).find() || pattern.matcher(unescape(url)).find());

  const rules: UrlRules = {
    declares(url) {
      try {
        return guard.declares(new URL(url).hostname);
      } catch {
        // A page may name a host that is no host.
        return false;
      }
    },
    whyExcluded(url, forLogin = false) {
      if (matches(excluded, url))
        return `${maskUrl(url)} matches an exclude pattern, so it was not requested.`;
      if (forLogin || included.length === 0 || typed.has(url) || matches(included, url)) return undefined;
      return `${maskUrl(url)} matches no include pattern, so it was not requested.`;
    },
    isHarmful: (url) => !harmless.has(url) && (marked.has(url) || isHarmfulUrl(url)),
    markHarmful: (url) => void marked.add(url),
    markHarmless: (url) => void harmless.add(url),
    whyRefused: (url) =>
      rules.whyExcluded(url) ??
      (rules.isHarmful(url)
        ? `${maskUrl(url)} may delete, pay or log out, so it was not requested.`
        : undefined),
  };
  return rules;
}
