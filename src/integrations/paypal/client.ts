import { z } from 'zod';
import { parseJson } from '@/domain/json';
import { ProviderFailure } from '../payments/gateway';
import { ProviderSite, type SiteSettings } from '../payments/provider-site';

export interface PaypalSettings extends SiteSettings {
  clientId: string;
  secret: string;
  webhookId: string;
  sandbox: boolean;
}

const Token = z.object({ access_token: z.string() });
const code = z.string().regex(/^[A-Z_]{1,80}$/);
const Problem = z.object({ name: code, details: z.array(z.object({ issue: code })).optional() });

interface Call {
  /** JSON text. Without it, the call is a GET. */
  body?: string;
  /** PayPal answers a repeat with its first answer. */
  requestId?: string;
  /** Problems that are an answer, not a failure. The call then gives `{ status: problem }`. */
  tolerate?: string[];
}

/** One login, for the few calls of one purchase or event. */
export class PaypalClient {
  readonly site: ProviderSite;
  #token?: string;

  constructor(private readonly settings: PaypalSettings) {
    const origin = settings.sandbox ? 'https://api-m.sandbox.paypal.com' : 'https://api-m.paypal.com';
    this.site = new ProviderSite('PayPal', origin, settings);
  }

  async #logIn(): Promise<string> {
    const { clientId, secret } = this.settings;
    const { status, body } = await this.site.request('/v1/oauth2/token', {
      method: 'POST',
      headers: {
        authorization: `Basic ${Buffer.from(`${clientId}:${secret}`).toString('base64')}`,
        'content-type': 'application/x-www-form-urlencoded',
      },
      body: 'grant_type=client_credentials',
    });
    if (status === 401)
      throw new ProviderFailure("PayPal did not accept this server's client id and secret.");
    if (status !== 200) throw new ProviderFailure(`PayPal refused the request. It answered ${status}.`);
    return this.site.parse(Token, parseJson(body)).access_token;
  }

  async call(path: string, { body, requestId, tolerate = [] }: Call): Promise<unknown> {
    this.#token ??= await this.#logIn();
    const reply = await this.site.request(path, {
      method: body === undefined ? 'GET' : 'POST',
      headers: {
        authorization: `Bearer ${this.#token}`,
        'content-type': 'application/json',
        ...(requestId && { 'paypal-request-id': requestId }),
      },
      body,
    });
    if (reply.status < 300) return parseJson(reply.body);
    const { name, details = [] } = Problem.safeParse(parseJson(reply.body)).data ?? {};
    const problems = [...details.map(({ issue }) => issue), name].filter((one) => one !== undefined);
    const expected = problems.find((problem) => tolerate.includes(problem));
    if (expected) return { status: expected };
    const cause = problems.length > 0 ? ` (${problems[0]})` : '';
    throw new ProviderFailure(`PayPal refused the request. It answered ${reply.status}${cause}.`);
  }
}
