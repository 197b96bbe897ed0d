import { secretSettings } from '@/facts/site-secrets';
import { FILE_KINDS, type SightingKind } from '@/facts/site-sightings';
import type { SiteReply } from '../site';
import { exchangeWith, type Seen } from './looks';

const FILE_BYTES = 2048;
const PAGE_BYTES = 32 * 1024;
const MARKUP = /<(!doctype html|html|head|body|div|script|h1|p)[\s>]/i;
const WITH_SETTINGS: SightingKind[] = ['environment', 'configuration', 'backup'];

/** How one thing is recognised. Patterns see each byte as one character. */
export interface Signature {
  kind: SightingKind;
  name: string;
  /** Relative to a site's root folder, and separated by spaces. */
  paths: string;
  /** What it matches is the evidence, so it must stop short of any secret. */
  proof: RegExp;
  /** Must match too. It tells a tool from an article about the tool. */
  also?: RegExp;
  /** How much must be read, if not the usual amount. */
  bytes?: number;
  /** The status of the tool's login page, if not 200. */
  status?: number;
}

export function isFile({ kind }: Signature): boolean {
  return FILE_KINDS.some((one) => one === kind);
}

export function bytesFor(signature: Signature): number {
  return signature.bytes ?? (isFile(signature) ? FILE_BYTES : PAGE_BYTES);
}

/** The part of a body that signatures see. */
export function startOf({ bytes }: SiteReply, length = PAGE_BYTES): string {
  return Buffer.from(bytes.subarray(0, length))
    .toString('latin1')
    .replace(/^\xef\xbb\xbf/, '');
}

export function recognise(
  signature: Signature,
  reply: SiteReply,
  text = startOf(reply, bytesFor(signature)),
): Seen | undefined {
  const { kind, name, also } = signature;
  if (reply.status !== 200 && reply.status !== signature.status) return undefined;
  const proof = signature.proof.exec(text)?.[0];
  if (proof === undefined || (also && !also.test(text))) return undefined;
  // A page that quotes such a file is not the file. Source code, though, may be mostly markup.
  if (isFile(signature) && kind !== 'backup' && !text.includes('\0') && MARKUP.test(text)) return undefined;
  const secrets = WITH_SETTINGS.includes(kind) ? secretSettings(text) : undefined;
  const shown =
    secrets?.length && kind === 'environment' ? secrets.map((one) => `${one}=***`).join('\n') : proof;
  return { name, ...(secrets && { secrets }), evidence: () => [exchangeWith(reply, shown)] };
}
