import { Refusal } from '@/domain/errors';
import { cookiesSetBy } from '@/facts/web-cookies';
import { maskUrl } from '@/facts/web-masking';
import { forgeries } from '@/facts/web-probes';
import type { SiteReply } from '../site';
import { cookieName, sentCookies } from './cookies';
import { onlyShows } from './effect';
import { isPassword, isToken } from './form';
import { defineProbe } from './ledger';
import { comparingWith } from './likeness';
import { NOWHERE } from './markers';
import { buildRequest } from './requests';
import type { Submission } from './targets';

const FROM_ELSEWHERE = {
  origin: `https://${NOWHERE}`,
  referer: `https://${NOWHERE}/`,
  'sec-fetch-site': 'cross-site',
  'sec-fetch-mode': 'navigate',
};

export const forgery = defineProbe({
  fact: forgeries,
  idle: 'The crawl found no form that is sent by POST, other than for logging in.',
  // Another site cannot send JSON without asking first, nor fill in a password that it does not know.
  applies: ({ form: { endpoint } }: Submission) =>
    endpoint.method === 'POST' &&
    !endpoint.graphql &&
    endpoint.parameters.every((one) => one.in !== 'json' && !isPassword(one)),
  async *run(submission: Submission) {
    const { site, form, url, send } = submission;
    const genuine = await form.submit();
    if (genuine.status >= 400) {
      throw new Refusal(`${maskUrl(url)} refused its own form with status ${genuine.status}.`);
    }
    const seen = site.pages.flatMap(({ headers }) => cookiesSetBy(headers, Date.now()));
    const known = new Map([...seen, ...site.cookiesFor(url)].map((one) => [one.name, one]));
    const travels = (pair: string): boolean =>
      !/lax|strict/.test(known.get(cookieName(pair))?.sameSite ?? '');
    const cookies = sentCookies(genuine).filter(travels);
    if (cookies.length === 0) return;

    const { parameters } = form.endpoint;
    const guessed = parameters.map((one) => (isToken(one) ? { ...one, value: 'glacis' } : one));
    const request = buildRequest(form.endpoint, guessed);
    const forge = (more?: Record<string, string>): Promise<SiteReply> =>
      send({ ...request, anonymous: true, headers: { ...request.headers, ...FROM_ELSEWHERE, ...more } });
    const compare = comparingWith(genuine, () => form.submit());
    const { reply: forged, isSame: accepted } = await compare(() => forge({ cookie: cookies.join('; ') }));
    const names = cookies.map(cookieName);
    yield {
      url,
      accepted,
      needsSession: accepted && !(await compare(forge)).isSame,
      onlyShows: accepted && (await onlyShows(submission, guessed, genuine, compare)),
      openCookies: names.filter((name) => known.has(name)),
      unknownCookies: names.filter((name) => !known.has(name)),
      hasToken: parameters.some(isToken),
      exchanges: [forged.evidence(), genuine.evidence()],
    };
  },
});
