import { buffer } from 'node:stream/consumers';
import { z } from 'zod';
import { Refusal } from '@/domain/errors';
import type { HttpClient } from '@/net/http-client';
import { admit } from '../admit';
import type { Run } from '../run';
import { SCORES } from '../scores';

const source = 'app-links';
const REQUEST = { followRedirects: false, maxBytes: 1024 ** 2, timeoutMs: 15_000 };
const APPLE_PATHS = ['/.well-known/apple-app-site-association', '/apple-app-site-association'];

const text = z.string().optional().catch(undefined);
const texts = z.array(z.string()).catch([]);
/** https://github.com/google/digitalassetlinks/blob/master/well-known/details.md */
const statements = z
  .array(z.object({ target: z.object({ package_name: text, site: text }) }).catch({ target: {} }))
  .catch([]);
const service = z.object({ apps: texts }).catch({ apps: [] });
/** https://developer.apple.com/documentation/xcode/supporting-associated-domains */
const association = z.object({
  applinks: z
    .object({
      details: z.union([
        z
          .array(z.object({ appID: text, appIDs: texts }))
          .transform((all) => all.flatMap((one) => [one.appID ?? '', ...one.appIDs])),
        z.record(z.string(), z.unknown()).transform(Object.keys),
      ]),
    })
    .catch({ details: [] }),
  webcredentials: service,
  activitycontinuation: service,
  appclips: service,
});

/** Undefined where there is no such file. Many sites answer every path with a page. */
async function fetchJson(client: HttpClient, url: string): Promise<unknown> {
  const { status, body, discard } = await client.request(url, REQUEST);
  if (status !== 200) discard();
  if (status === 429 || status >= 500) throw new Refusal(`${url} answered with status ${status}.`);
  const bytes = status === 200 ? await buffer(body) : undefined;
  try {
    return bytes && JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}

/** Reads the files in which a site names the apps that may open its links. */
export async function readAppLinks(
  run: Run,
  client: HttpClient,
  parent: string,
  origins: string[],
): Promise<void> {
  const secure = origins.filter((origin) => origin.startsWith('https:'));
  for (const origin of secure.length > 0 && !run.plan.scope.onlyPorts ? secure : origins) {
    const get = (path: string): Promise<unknown> =>
      run.ledger.attempt(source, () => fetchJson(client, origin + path));
    const sighting = {
      parent,
      source,
      reason: `The assetlinks.json of ${parent} names it.`,
      score: SCORES.app,
    };
    for (const { target } of statements.parse(await get('/.well-known/assetlinks.json'))) {
      const { package_name: key = '', site = '' } = target;
      if (/^[a-z]\w*(\.[a-z]\w*)+$/i.test(key)) run.graph.add({ ...sighting, type: 'androidapp', key });
      if (URL.canParse(site))
        await admit(run, { ...sighting, key: new URL(site).hostname, score: SCORES.aboveSeed });
    }
    for (const path of APPLE_PATHS) {
      const { data } = association.safeParse(await get(path));
      if (!data) continue;
      const reason = `The apple-app-site-association of ${parent} names it.`;
      for (const id of [
        data.applinks.details,
        data.webcredentials.apps,
        data.activitycontinuation.apps,
        data.appclips.apps,
      ].flat()) {
        const [, team = '', key] = /^(\w+)\.([\w-]+(?:\.[\w-]+)*)$/.exec(id) ?? [];
        if (key) run.graph.add({ ...sighting, type: 'iosapp', key, reason, attributes: { team } });
      }
      break;
    }
  }
}
