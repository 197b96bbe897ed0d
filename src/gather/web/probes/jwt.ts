import { z } from 'zod';
import { parseJson } from '@/domain/json';
import { headerValues, mediaTypeOf } from '@/facts/web';
import { jwtUses, type Exchange, type TokenUse, type Trial } from '@/facts/web-probes';
import type { SiteReply } from '../site';
import { cookieName, sentCookies } from './cookies';
import { defineProbe, type Trials } from './ledger';
import { comparingWith } from './likeness';
import type { Resource } from './targets';

const JWT = /(?<![\w-])eyJ[\w-]{8,2000}\.eyJ[\w-]{2,8000}\.[\w-]{0,2000}/g;
const joseHeader = z.looseObject({ alg: z.string() });

interface Token {
  text: string;
  header: z.infer<typeof joseHeader>;
}

/** The JSON Web Tokens of a text, in the compact form of RFC 7519. */
export function findTokens(text: string): Token[] {
  return (text.match(JWT) ?? []).flatMap((token) => {
    const { data } = joseHeader.safeParse(
      parseJson(Buffer.from(token.replace(/\..*/, ''), 'base64url').toString()),
    );
    return data ? [{ text: token, header: data }] : [];
  });
}

/** The body is the account's data, and may hold a token. */
function withoutBody(reply: SiteReply): Exchange {
  const { response, ...exchange } = reply.evidence();
  return { ...exchange, response: { status: response.status, headers: response.headers } };
}

/** A token in an HTML page may be an example, so only cookies and JSON count. */
function issuedBy(reply: SiteReply): (Trial & TokenUse)[] {
  const carriers = headerValues(reply.headers, 'set-cookie').map((line) => [cookieName(line), line]);
  if (/json/.test(mediaTypeOf(reply.headers) ?? '')) carriers.push(['body', reply.text]);
  return carriers.flatMap(([item, text = '']) =>
    findTokens(text)
      .slice(0, 1)
      .map(({ header }) => ({
        url: reply.url,
        item,
        use: 'issued',
        algorithm: header.alg,
        exchanges: [withoutBody(reply)],
      })),
  );
}

function carriedBy(reply: SiteReply): { item: string; token: Token }[] {
  const carriers = [
    ...sentCookies(reply).map((pair) => ({ name: cookieName(pair), value: pair })),
    ...reply.requestHeaders.filter(({ name }) => name !== 'cookie' && name !== 'referer'),
  ];
  return carriers.flatMap(({ name, value }) => findTokens(value).map((token) => ({ item: name, token })));
}

/** Sends the scan's own token with its claims unchanged, so that it can open nothing new. */
async function* unsign({ send }: Resource, genuine: SiteReply, item: string, token: Token): Trials<TokenUse> {
  const { url, requestHeaders } = genuine;
  const sendWith = (text: string): Promise<SiteReply> => {
    const headers = requestHeaders.map(({ name, value }) => [name, value.replaceAll(token.text, text)]);
    return send({ url, anonymous: true, headers: Object.fromEntries(headers) });
  };
  if (genuine.status >= 300) return;
  const compare = comparingWith(genuine, () => sendWith(token.text));
  const { reply: without, isSame: needsNoToken } = await compare(() => sendWith(''));
  if (needsNoToken) return;
  const [header, claims] = token.text.split('.');
  const none = Buffer.from(JSON.stringify({ ...token.header, alg: 'none' })).toString('base64url');
  for (const [change, start] of [
    ['alg none', none],
    ['no signature', header],
  ] as const) {
    const { reply, isSame } = await compare(() => sendWith(`${start}.${claims}.`));
    // A second refusal guards against a page that merely changed by itself.
    const accepted = isSame && !(await compare(() => sendWith(''))).isSame;
    const exchanges = [reply, without].map(withoutBody);
    yield {
      url,
      item,
      use: 'sent',
      change,
      answeredLike: accepted ? 'the genuine token' : 'no token',
      exchanges,
    };
    if (accepted) return;
  }
}

export const jwt = defineProbe({
  fact: jwtUses,
  idle: 'The site was not seen to issue or take a JSON Web Token.',
  applies: ({ page }: Resource) => issuedBy(page).length + carriedBy(page).length > 0,
  async *run(resource: Resource) {
    yield* issuedBy(resource.page);
    const genuine = await resource.send({ url: resource.page.url });
    for (const { item, token } of carriedBy(genuine)) yield* unsign(resource, genuine, item, token);
  },
});
