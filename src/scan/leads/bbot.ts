// The fields are those of "Events" in BBOT's manual. Version 3 moved structured data from `data` to `data_json`.
import { z } from 'zod';
import type { CandidateType, Lead } from '@/domain/discovery';
import { Refusal } from '@/domain/errors';
import { canonicalNodeKey } from '@/domain/node-key';
import { readJsonDocument } from '../import/json-document';
import { hostLead } from './host-lead';

const SCORE_BY_DISTANCE = [65, 30];
const FAR_SCORE = 10;
const NODE_TYPES: Record<string, (('network' | 'email' | 'asn') & CandidateType) | undefined> = {
  IP_RANGE: 'network',
  EMAIL_ADDRESS: 'email',
  ASN: 'asn',
};

const text = z.string().optional().catch(undefined);
const event = z
  .object({
    type: z.string().regex(/^[A-Z][A-Z\d_]+$/),
    data: z.unknown().optional(),
    data_json: z.unknown().optional(),
    host: text,
    module: text,
    scope_distance: z.coerce.number().optional().catch(undefined),
  })
  .refine(({ data, data_json }) => (data ?? data_json) !== undefined);
const details = z.object({ id: text, url: text, asn: z.coerce.string() }).partial().catch({});

function leadsOf(one: z.infer<typeof event>, file: string): Lead[] {
  const data = one.data_json ?? one.data;
  const by = one.module && /^\w{1,40}$/.test(one.module) ? ` with its ${one.module} module` : '';
  const score = SCORE_BY_DISTANCE[Math.max(0, one.scope_distance ?? 0)] ?? FAR_SCORE;
  const about = { source: 'bbot', reason: `BBOT found it${by}, as ${file} shows.`, score };
  const type = NODE_TYPES[one.type];
  if (type) {
    try {
      return [{ ...about, type, key: canonicalNodeKey(type, details.parse(data).asn ?? String(data)) }];
    } catch {
      // BBOT gives UNKNOWN as the AS of a private address.
      return [];
    }
  }
  if (one.type === 'MOBILE_APP') {
    const { id = '', url = '' } = details.parse(data);
    const isAndroid = url.includes('play.google.com') && /^[a-z]\w*(\.[a-z]\w*)+$/i.test(id);
    return isAndroid ? [{ ...about, type: 'androidapp', key: id }] : [];
  }
  const isHost = /^(DNS_NAME|IP_ADDRESS)/.test(one.type) && typeof data === 'string';
  // BBOT writes a wildcard as `_wildcard.example.com`.
  return hostLead((isHost ? data : (one.host ?? '')).replace(/^_wildcard\./, '*.'), about);
}

/** One event a line, as BBOT writes them, or a JSON list of events. */
export function* readBbot(json: string, file: string): Iterable<Lead> {
  let isBbot = false;
  for (const value of [readJsonDocument(json)].flat()) {
    const { data } = event.safeParse(value);
    isBbot ||= data !== undefined;
    if (data) yield* leadsOf(data, file);
  }
  if (!isBbot)
    throw new Refusal(`${file} is JSON, but holds no BBOT events. Give BBOT's output.json, or a zone file.`);
}
