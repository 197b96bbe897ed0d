import { redirections } from '@/facts/web-probes';
import type { SiteReply } from '../site';
import { defineProbe } from './ledger';
import { NOWHERE } from './markers';
import { headerOf, isPage, locationOf, walkHtml } from './replies';
import { NO_INPUTS, type Input } from './targets';

const TELLING_NAME = /url|uri|next|redir|return|continue|dest|target|forward|goto|back|link|^(to|r|u)$/i;

function refreshTarget(content: string | undefined): string | undefined {
  return /^\s*[\d.]+\s*[;,]\s*(?:url\s*=\s*)?['"]?([^'"]+)/i.exec(content ?? '')?.[1];
}

/** Where a browser goes from here without a click, and what sends it. */
function onwardFrom(reply: SiteReply): { by: string; to: string } | undefined {
  const ways: Record<string, string | undefined> = {
    'the Location header': locationOf(reply),
    'the Refresh header': refreshTarget(headerOf(reply, 'refresh')),
  };
  if (isPage(reply) && /http-equiv/i.test(reply.text)) {
    walkHtml(reply.text, (part) => {
      if (part.kind !== 'tag' || part.attributes['http-equiv']?.toLowerCase() !== 'refresh') return;
      ways['a meta refresh'] ??= refreshTarget(part.attributes.content);
    });
  }
  const [by, to] = Object.entries(ways).find(([, target]) => target) ?? [];
  return by && to && URL.canParse(to, reply.url) ? { by, to } : undefined;
}

export const redirects = defineProbe({
  fact: redirections,
  idle: NO_INPUTS,
  async *run({ at, parameter, baseline, marker, echo, submit }: Input) {
    const likely =
      TELLING_NAME.test(parameter.name) ||
      /^(https?:)?\//.test(parameter.value) ||
      onwardFrom(echo)?.to.includes(marker) ||
      (parameter.value !== '' && onwardFrom(baseline)?.to.includes(parameter.value));
    if (!likely) return;
    const { protocol, hostname, host } = new URL(at.url);
    // All but the first pass a test for "starts with a slash" or "starts with our address".
    const values = [
      `https://${NOWHERE}/`,
      `//${NOWHERE}/`,
      `/\\${NOWHERE}/`,
      `${protocol}//${host}@${NOWHERE}/`,
    ];
    if (!hostname.startsWith('[')) values.push(`${protocol}//${hostname}.${NOWHERE}/`);
    for (const value of values) {
      const reply = await submit(value);
      const onward = onwardFrom(reply);
      const reachedHost = onward && new URL(onward.to, reply.url).hostname;
      if (!onward || !reachedHost || reachedHost === hostname) continue;
      const exchanges = [{ ...reply.evidence(NOWHERE), highlight: ['location', 'refresh'] }];
      const sentHost = new URL(value, at.url).hostname;
      yield { ...at, by: onward.by, sentHost, reachedHost, exchanges };
      if (reachedHost === sentHost) return;
    }
  },
});
