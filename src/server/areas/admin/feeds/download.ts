import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { FeedFormat } from '@/domain/advisory-feed';
import { Refusal } from '@/domain/errors';
import { FEED_SOURCES } from '@/domain/feed-source';
import { createHttpClient, MAX_REDIRECTS } from '@/net/http-client';
import { createScopeGuard } from '@/net/scope-guard';
import type { ServerConfig } from '../../../config';

const LIMITS = { maxBytes: 2 * 1024 ** 3, timeoutMs: 20 * 60_000, followRedirects: false };

export interface Download {
  /** Its address, without what may be secret. */
  name: string;
  size: number;
  etag: string | null;
}

interface Wanted {
  format: FeedFormat;
  name: string;
  etag: string | null;
  /** A path below the source's address, in place of the feed's own. */
  part?: string;
  limits?: Partial<typeof LIMITS>;
}

function addressOf({ sourceUrl }: ServerConfig, { format, name, ...wanted }: Wanted): URL {
  const { url: usual, parts } = FEED_SOURCES[format];
  const url = new URL(sourceUrl?.[format] ?? usual);
  const part = wanted.part ?? parts?.[name];
  if (part) url.pathname = `${url.pathname.replace(/\/$/, '')}/${part}`;
  // A mirror that is named by its origin alone has the file at the usual path.
  else if (url.pathname === '/') url.pathname = new URL(usual).pathname;
  return url;
}

/** Saves a feed at `path`. Undefined if it has not changed since it had that tag. */
export async function download(
  config: ServerConfig,
  wanted: Wanted,
  path: string,
): Promise<Download | undefined> {
  const { format, etag, limits } = wanted;
  const first = addressOf(config, wanted);
  for (let url = first, redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    // Only the operator's own address may be a private one.
    const allowPrivate = config.sourceUrl?.[format] && url.origin === first.origin ? 'any' : [];
    const rules = { dnsServer: config.dnsServer, exclude: [], rate: 0 };
    const client = createHttpClient(createScopeGuard([url.hostname], { ...rules, allowPrivate }));
    try {
      const reply = await client.request(url, {
        ...LIMITS,
        ...limits,
        headers: etag ? { 'if-none-match': etag } : {},
      });
      if (reply.status === 304 && etag) return undefined;
      if (reply.location) {
        if (url.protocol === 'https:' && !reply.location.startsWith('https:'))
          throw new Refusal(`${url.host} redirects to an address that is not encrypted.`);
        url = new URL(reply.location);
        continue;
      }
      if (reply.status !== 200)
        throw new Refusal(
          `${url.host} answered with status ${reply.status}.`,
          reply.status === 404 ? 'NOT_FOUND' : undefined,
        );
      const file = createWriteStream(path);
      await pipeline(reply.body, file);
      const tag = reply.headers.find((header) => header.name === 'etag')?.value;
      return { name: first.host + first.pathname, size: file.bytesWritten, etag: tag ?? null };
    } finally {
      await client.close();
    }
  }
  throw new Refusal(`${first.host} redirects more than ${MAX_REDIRECTS} times.`);
}
