import { webResponse, webDocument } from '@/facts/web';
import { isOpenSource, type Policy } from '@/facts/web-policies';
import { defineCheck } from '../check';
import { enforcedPolicies, exchange, hitAt, onHtml, table } from '../web-pages';

function allowances(policy: Policy): string[] {
  if (policy.get('sandbox')?.includes('allow-scripts') === false) return [];
  const general = policy.get('script-src') ?? policy.get('default-src');
  const elements = policy.get('script-src-elem') ?? general;
  const handlers = policy.get('script-src-attr') ?? general;
  // Browsers ignore 'unsafe-inline' beside a nonce or hash, and host lists beside 'strict-dynamic'.
  const allowsInline = (sources?: string[]): boolean =>
    !sources ||
    (sources.includes("'unsafe-inline'") &&
      !sources.some((source) => /^'(nonce-|sha\d+-|strict-dynamic')/.test(source)));
  const hosts = elements?.includes("'strict-dynamic'") ? [] : elements;
  return [
    (allowsInline(elements) || allowsInline(handlers)) && 'inline scripts',
    (!hosts || hosts.some(isOpenSource)) && 'scripts from any host',
    (!hosts || hosts.includes('data:')) && 'scripts in data: URLs',
    (!general || general.includes("'unsafe-eval'")) && 'eval',
  ].filter((allowance) => allowance !== false);
}

export const weakCsp = defineCheck({
  id: 'weak-csp',
  kind: 'web',
  title: 'Weak Content Security Policy',
  risk: 'HARDENING',
  cwe: [693],
  standards: ['A05:2021'],
  summary: "The page's Content Security Policy would not stop an injected script.",
  description: `A policy that allows inline scripts, \`eval\`, \`data:\` URLs or every host gives an attacker who can
inject markup the same freedom as no policy.`,
  recommendation: `Give the page's own scripts a nonce that is new for each response, and remove \`'unsafe-inline'\`,
\`'unsafe-eval'\` and wildcards.

\`\`\`http
Content-Security-Policy: script-src 'nonce-RANDOM' 'strict-dynamic'; object-src 'none'; base-uri 'none'
\`\`\``,
  needs: { response: webResponse(), page: webDocument() },
  judge: onHtml((response, page) => {
    const [first, ...others] = enforcedPolicies(response, page).map(allowances);
    if (!first) return { notApplicable: 'The page enforces no policy.' };
    const allowed = first.filter((allowance) => others.every((other) => other.includes(allowance)));
    if (allowed.length === 0) return [];
    const evidence = [
      exchange(response, 'content-security-policy'),
      ...page.metaPolicies.map((policy) => table('Meta tag', ['Policy'], [[policy]])),
    ];
    return [hitAt(response, `The policy allows ${allowed.join(', ')}.`, evidence)];
  }),
});
