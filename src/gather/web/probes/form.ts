import { unescape } from 'node:querystring';
import { headerValues } from '@/facts/web';
import type { Endpoint, Parameter, SiteReply, SiteRequest } from '../site';
import { cookieName, sentCookies } from './cookies';
import { NOWHERE } from './markers';
import { walkHtml } from './replies';
import { buildRequest, type Field } from './requests';
import type { Send } from './sender';

const TOKEN_NAME = /csrf|xsrf|token|nonce|sectok|form_?key|viewstate|eventvalidation/i;
const TOKEN_VALUE = /^(?=.*\d)(?=.*[a-z])[\w+/=:.-]{20,}$/i;

/** Scripts copy these cookies into a header: Angular's and Laravel's, and Django's. */
const TOKEN_HEADERS = new Map([
  ['XSRF-TOKEN', 'x-xsrf-token'],
  ['csrftoken', 'x-csrftoken'],
]);

function tokenHeaders(reply: SiteReply): Record<string, string> {
  return Object.fromEntries(
    sentCookies(reply).flatMap((pair) => {
      const header = TOKEN_HEADERS.get(cookieName(pair));
      return header ? [[header, unescape(pair.slice(pair.indexOf('=') + 1))]] : [];
    }),
  );
}

export function isToken({ name, value, type }: Parameter): boolean {
  return type === 'hidden' && (TOKEN_NAME.test(name) || TOKEN_VALUE.test(value));
}

export function isPassword({ name, type }: Parameter): boolean {
  return type === 'password' || /pass(word|wd|phrase)|^(pass|pwd)$/i.test(name);
}

export function isFreeText({ type = 'text' }: Parameter): boolean {
  return /^(text|textarea|search|string|url)$/i.test(type);
}

/** An endpoint that can be sent again and again, as a browser that had just loaded its form would send it. */
export interface Form {
  endpoint: Endpoint;
  /** With fresh tokens, and each change in place of the field of its name. */
  submit(...changes: Field[]): Promise<SiteReply>;
}

export function openForm(found: Endpoint, send: Send, loggedIn: boolean): Form {
  // A form with a password goes out with no session and no real name, so it can neither change nor lock an account.
  const hasPassword = found.parameters.some(isPassword);
  const anonymous = hasPassword && loggedIn;
  const parameters = found.parameters.map((one) =>
    hasPassword && !isPassword(one) && (isFreeText(one) || one.type === 'email')
      ? { ...one, value: `nobody@${NOWHERE}` }
      : one,
  );
  const endpoint = { ...found, parameters };
  const tokenNames = parameters.filter(isToken).map(({ name }) => name);
  let tokens = new Map<string, string>();
  let cookie = '';
  let copied: Record<string, string> | undefined;
  let settled = tokenNames.length === 0;

  function readTokens(page: SiteReply): Map<string, string> {
    const read = new Map<string, string>();
    let own = false;
    walkHtml(page.text, (part) => {
      if (part.kind !== 'tag') return;
      const { name = '', value = '', action = '' } = part.attributes;
      if (part.tag === 'form' && URL.canParse(action, page.url)) {
        own = new URL(action, page.url).pathname === new URL(endpoint.url).pathname;
      }
      if (tokenNames.includes(name) && (own || !read.has(name))) read.set(name, value);
    });
    return read;
  }

  /** Tokens that two loads agree on are good for the session. Any others may be good for one use. */
  async function refresh(url: string): Promise<void> {
    const page = await send({ url, anonymous });
    const read = readTokens(page);
    settled = tokenNames.every((name) => read.get(name) === tokens.get(name));
    tokens = read;
    const pairs = headerValues(page.headers, 'set-cookie').map((line) => line.split(';')[0]);
    if (anonymous) cookie = pairs.join('; ');
  }

  async function request(changes: Field[]): Promise<SiteRequest> {
    if (!settled && endpoint.foundOn) await refresh(endpoint.foundOn);
    const fields = parameters.map(
      (one) =>
        changes.find((change) => one.name === change.name && one.in === change.in) ?? {
          ...one,
          value: tokens.get(one.name) ?? one.value,
        },
    );
    const built = buildRequest(endpoint, fields);
    const { origin } = new URL(built.url);
    const sameSite = built.method === 'POST' && { origin, referer: endpoint.foundOn ?? `${origin}/` };
    return {
      ...built,
      anonymous,
      headers: { ...built.headers, ...sameSite, ...copied, ...(cookie && { cookie }) },
    };
  }

  return {
    endpoint,
    async submit(...changes) {
      const reply = await send(await request(changes));
      if (copied || reply.status < 400 || endpoint.method !== 'POST') return reply;
      copied = tokenHeaders(reply);
      return Object.keys(copied).length > 0 ? send(await request(changes)) : reply;
    },
  };
}
