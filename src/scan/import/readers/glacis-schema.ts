// Our own JSON report, which docs/cli.md describes.
import { z } from 'zod';
import { ASSET_KINDS, hostAsset, NODE_TYPES, PUBLIC_ZONE, typeOf, type AssetRef } from '@/domain/asset';
import { OUTCOMES, type Coverage } from '@/domain/coverage';
import { CONFIDENCES } from '@/domain/finding';
import type { Observation } from '@/domain/observation';
import { RISK_RATINGS } from '@/domain/risk';
import {
  app,
  checkId,
  evidence,
  fingerprint,
  geolocation,
  image,
  maybe,
  place,
  port,
  service,
  string,
  strings,
  time,
  url,
  whole,
} from '../../result-shapes';

const asset: z.ZodType<AssetRef> = z
  .object({
    kind: z.enum(ASSET_KINDS),
    key: string.min(1),
    zone: string.min(1).max(100).default(PUBLIC_ZONE),
  })
  .refine(
    (one) => one.kind !== 'node' || NODE_TYPES.some((type) => type === typeOf(one)),
    'it is no kind of asset',
  )
  .transform((one) => (['domain', 'ipv4', 'ipv6'].includes(one.kind) ? hostAsset(one.key, one.zone) : one));

const observation: z.ZodType<Observation> = z.object({
  live: z.boolean(),
  app: app.optional(),
  services: z.array(service).optional(),
  fingerprints: z.array(fingerprint).optional(),
  ports: z.array(port).optional(),
  dnsRecords: z.array(z.object({ record: string, value: string })).optional(),
  whois: z.array(z.object({ org: maybe, address: maybe, email: maybe })).optional(),
  geolocations: z.array(geolocation).optional(),
  screenshots: z.array(z.object({ url, image })).optional(),
});

const reach = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('asset') }),
  z.object({ kind: z.literal('origin'), origin: string }),
  z.object({ kind: z.literal('ports'), transport: string, ports: string }),
]);

const coverage: z.ZodType<Coverage> = z.object({
  checkId,
  title: maybe,
  outcome: z.enum(OUTCOMES),
  reason: maybe,
  examined: strings,
  within: z.array(reach).optional(),
  fixed: strings.optional(),
  login: maybe,
  argumentsDigest: maybe,
});

export const ownFinding = z.object({
  checkId,
  title: string,
  risk: z.enum(RISK_RATINGS),
  confidence: z.enum(CONFIDENCES),
  cwe: z.array(whole),
  message: string,
  asset,
  location: place,
  evidence: z.array(evidence),
  library: string.min(1).max(500).optional(),
  description: maybe,
  recommendation: maybe,
  cvss: maybe,
  cvssScore: z.number().min(0).max(10).optional(),
  status: maybe,
  dismissalReason: maybe,
  dismissalEndTime: time.optional(),
  firstSeenTime: time.optional(),
  notes: z.array(z.object({ author: maybe, time: time.optional(), text: string })).optional(),
});

export const ownSource = string.regex(/^[\p{L}\p{N}+-]{1,150}$/u, 'it is no name of a tool');

export const ownReport = z.object({
  scan: z.object({ source: ownSource, branch: string.max(250) }),
  assets: z.array(z.object({ asset, observation, coverage: z.array(coverage) })),
  findings: z.array(ownFinding),
});

export type OwnFinding = z.infer<typeof ownFinding>;
export type OwnReport = z.infer<typeof ownReport>;
