import { buffer } from 'node:stream/consumers';
import { fileTypeFromBuffer } from 'file-type';
import { Refusal } from '@/domain/errors';
import type { ScopeRules } from '@/domain/scope';
import { createHttpClient } from '@/net/http-client';
import { createScopeGuard } from '@/net/scope-guard';

const TIMEOUT_MS = 4000;
const MAX_ICON_BYTES = 200 * 1024;

interface Options {
  maxBytes: number;
  acceptAnyCertificate?: boolean;
}

/** The body at an address, or undefined if it cannot be had. Redirects stay on its host. */
export async function download(
  url: URL,
  rules: ScopeRules,
  { maxBytes, ...trust }: Options,
): Promise<Buffer | undefined> {
  const client = createHttpClient(createScopeGuard([url.hostname], rules), trust);
  try {
    const response = await client.request(url, { maxBytes, timeoutMs: TIMEOUT_MS });
    return response.status === 200 ? await buffer(response.body) : undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  } finally {
    await client.close();
  }
}

/** As a `data:` URL. The type comes from the bytes, and SVG, which can hold script, is not recognised. */
export async function downloadImage(
  url: URL,
  rules: ScopeRules,
  acceptAnyCertificate = false,
): Promise<string | undefined> {
  const bytes = await download(url, rules, { maxBytes: MAX_ICON_BYTES, acceptAnyCertificate });
  const type = bytes && (await fileTypeFromBuffer(bytes))?.mime;
  return type && /^image\/(png|jpeg|gif|webp|x-icon)$/.test(type)
    ? `data:${type};base64,${bytes.toString('base64')}`
    : undefined;
}
