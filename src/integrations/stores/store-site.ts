import { buffer } from 'node:stream/consumers';
import { z } from 'zod';
import { STORE_FACTS, type AppStore, type StoreApp } from '@/domain/app-store';
import { Refusal } from '@/domain/errors';
import type { ScopeRules } from '@/domain/scope';
import { createHttpClient } from '@/net/http-client';
import { createScopeGuard } from '@/net/scope-guard';
import { downloadImage } from '../icons/download';

const REQUEST = { maxBytes: 5 * 1024 ** 2, timeoutMs: 10_000, headers: { 'accept-language': 'en' } };

/** Each call refuses, with the cause, when the store cannot be asked or its answer cannot be read. */
export interface StoreAdapter {
  /** Undefined if the store says that it has no such app. */
  lookUp(storeId: string, country: string): Promise<StoreApp | undefined>;
  search(words: string, country: string): Promise<StoreApp[]>;
  /** As a `data:` URL. */
  icon(url: string): Promise<string | undefined>;
}

export interface StoreSettings {
  /** The operator's address for the store, in place of its public one. */
  standIn?: string;
  dnsServer?: string;
}

/** A store's text, cut to a length and without what a database or a mail's subject cannot hold. */
export const storeText = (maxLength: number): z.ZodType<string, string> =>
  z.string().transform((text) =>
    text
      .slice(0, maxLength)
      .replace(/[\p{Cc}\p{Surrogate}\s]+/gu, ' ')
      .trim(),
  );

export class StoreSite {
  readonly #base: URL;

  constructor(
    private readonly store: AppStore,
    private readonly hosts: { origin: string; imageSuffix: string },
    private readonly settings: StoreSettings,
  ) {
    this.#base = new URL((settings.standIn ?? hosts.origin).replace(/\/?$/, '/'));
  }

  #isStandIn({ origin }: URL): boolean {
    return this.settings.standIn !== undefined && origin === this.#base.origin;
  }

  /** Only the operator's own address may be a private one. */
  #rulesFor(url: URL): ScopeRules {
    return {
      allowPrivate: this.#isStandIn(url) ? 'any' : [],
      dnsServer: this.settings.dnsServer,
      exclude: [],
    };
  }

  failure(cause: string): Refusal {
    return new Refusal(`The ${STORE_FACTS[this.store].label} lookup failed. ${cause}`);
  }

  unreadable(): Refusal {
    return this.failure(`The answer from ${this.#base.host} is not in the form that Glacis knows.`);
  }

  /** Undefined for 404. Redirects stay on the store's host. */
  async get(path: string, query: Record<string, string> = {}): Promise<Buffer | undefined> {
    const url = Object.assign(new URL(path, this.#base), { search: new URLSearchParams(query).toString() });
    const client = createHttpClient(createScopeGuard([url.hostname], this.#rulesFor(url)));
    try {
      const { status, body } = await client.request(url, REQUEST);
      if (status === 200) return await buffer(body);
      if (status === 404) return undefined;
      const advice = [403, 429, 503].includes(status) ? ' It may be limiting requests, so try later.' : '';
      throw new Refusal(`${url.host} answered with status ${status}.${advice}`);
    } catch (error) {
      throw error instanceof Refusal ? this.failure(error.message) : error;
    } finally {
      await client.close();
    }
  }

  /** An answer may name any address, and only the store's image hosts are asked. */
  async icon(address: string): Promise<string | undefined> {
    if (!URL.canParse(address)) return undefined;
    const url = new URL(address);
    const isOwn = this.#isStandIn(url) || url.hostname.endsWith(this.hosts.imageSuffix);
    return isOwn ? downloadImage(url, this.#rulesFor(url)) : undefined;
  }
}
