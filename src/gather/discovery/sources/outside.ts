import { isIP } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { z } from 'zod';
import type { DiscoverySource } from '@/domain/discovery';
import { Refusal } from '@/domain/errors';
import { createHttpClient } from '@/net/http-client';
import { nonPublicKind } from '@/net/ranges';
import { retryAfterOf } from '@/net/retry-after';
import { createScopeGuard, type ScopeGuard } from '@/net/scope-guard';
import { isOnInternet } from '../names';
import type { Run } from '../run';

const REQUEST = { followRedirects: false, maxBytes: 64 * 1024 ** 2, timeoutMs: 90_000 };
const TRIES = 3;
const MAX_REDIRECTS = 4;
const MAX_WAIT_SECONDS = 30;
const BUSY = [429, 502, 503, 504];

/** A third party's service, or the operator's stand-in for it. */
export class OutsideService {
  readonly url: URL;
  readonly #isStandIn: boolean;

  constructor(
    private readonly run: Run,
    readonly source: DiscoverySource,
    publicUrl: string,
  ) {
    const typed = run.plan.sourceUrls?.[source] ?? publicUrl;
    const text = typed.includes('://') ? typed : `${new URL(publicUrl).protocol}//${typed}`;
    if (!URL.canParse(text)) throw new Refusal(`The address given for ${source} is not a URL.`);
    this.url = new URL(text.replace(/\/?$/, '/'));
    this.#isStandIn = typed !== publicUrl;
  }

  /** A service may refer us anywhere, so only the operator's own address may be a private one. */
  guardFor(host: string): ScopeGuard {
    const { exclude, dnsServer, ca } = this.run.plan.scope;
    const allowPrivate = this.#isStandIn && host === this.url.hostname ? 'any' : [];
    return createScopeGuard([host], { allowPrivate, exclude, dnsServer, ca, rate: 0 });
  }

  /** Those that it may be asked about. Internal names and addresses are not told to a third party. */
  choose(keys: Iterable<string>): string[] {
    const { ledger, limits } = this.run;
    const chosen = [...new Set(keys)].filter((key) => {
      const [address = ''] = key.split('/');
      const isPublic = isIP(address) ? !nonPublicKind(address) : isOnInternet(key);
      if (isPublic || this.#isStandIn) return true;
      ledger[isIP(address) ? 'note' : 'failed'](
        this.source,
        `${key} is not public, so it was not asked about.`,
      );
      return false;
    });
    if (chosen.length > limits.outsideLookups)
      ledger.metLimit(
        this.source,
        `An outside source is asked about ${limits.outsideLookups} domains and as many addresses.`,
      );
    return chosen.slice(0, limits.outsideLookups);
  }

  /** Undefined for 404. */
  async json<Shape>(first: URL, shape: z.ZodType<Shape>): Promise<Shape | undefined> {
    let url = first;
    for (let tries = 1, redirects = 0; ;) {
      const { status, location, retryAfter, bytes } = await this.#get(url);
      if (status === 200) return parse(bytes, shape, url.host);
      if (status === 404) return undefined;
      if (location && ++redirects <= MAX_REDIRECTS) url = new URL(location);
      else if (BUSY.includes(status) && tries < TRIES && retryAfter <= MAX_WAIT_SECONDS)
        await sleep(Math.max(retryAfter * 1000, this.run.limits.retryMs * tries++));
      else
        throw new Refusal(
          `${url.host} answered with status ${status}${status === 429 ? ': too many requests' : ''}.`,
        );
    }
  }

  async #get(url: URL): Promise<{ status: number; location?: string; retryAfter: number; bytes: Buffer }> {
    const client = createHttpClient(this.guardFor(url.hostname));
    try {
      const accept = 'application/rdap+json, application/json';
      const { status, location, headers, body } = await client.request(url, {
        ...REQUEST,
        headers: { accept },
      });
      const retryAfter = retryAfterOf(headers) ?? 0;
      return { status, location, retryAfter, bytes: await buffer(body) };
    } finally {
      await client.close();
    }
  }
}

function parse<Shape>(bytes: Buffer, shape: z.ZodType<Shape>, host: string): Shape {
  try {
    return shape.parse(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    throw new Refusal(`The answer from ${host} is not the JSON that was asked for.`);
  }
}
