// A single-page app may give everyone the same pages, and ask for all that is private with GraphQL.
import { z } from 'zod';
import { parseJson } from '@/domain/json';
import { maskUrl } from '@/facts/web-masking';
import type { GateRequest } from '@/net/relay';
import { browserEndpoint, isHarmfulBody } from '../crawl/requests';
import type { SessionRequest } from '../session';
import type { Reply } from '../wire';
import type { LoginTools } from './attempt';
import { saysNothing, type Witness } from './witness';

const MAX_QUERIES_COMPARED = 10;
const answered = z.object({ data: z.object({}), errors: z.array(z.unknown()).max(0).nullish() });

function isQuery(request: GateRequest): boolean {
  const { url, body = [] } = request;
  return Boolean(browserEndpoint(request, url)?.graphql) && !isHarmfulBody(url, Buffer.from(body).toString());
}

function isAnswered({ status, text }: Reply): boolean {
  return status < 300 && answered.safeParse(parseJson(text)).success;
}

/** Sends the last queries of a login's tab again, with the login and without it. */
export async function findQueryWitness(
  sent: GateRequest[],
  { session, rules }: LoginTools,
): Promise<Witness | undefined> {
  const queries = sent.filter((request) => !rules.whyRefused(request.url) && isQuery(request));
  for (const { url, body, headers } of queries.slice(-MAX_QUERIES_COMPARED).reverse()) {
    const { cookie: _cookie, authorization: _token, 'user-agent': _agent, ...plain } = headers;
    const ask = async (as: Pick<SessionRequest, 'cookies'> = {}): Promise<boolean | undefined> => {
      const request = { url, method: 'POST', headers: plain, body, purpose: 'login', ...as } as const;
      const reply = await session.send(request).catch(() => undefined);
      return !reply || saysNothing(reply) ? undefined : isAnswered(reply);
    };
    if ((await ask()) && (await ask({ cookies: 'none' })) === false) {
      const detail = `${maskUrl(url)} answers a query of the scan, and refuses it to a stranger.`;
      return { url, detail, holds: ask };
    }
  }
  return undefined;
}
