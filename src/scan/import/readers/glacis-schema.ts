// Our own JSON report, which docs/cli.md describes.
import { z } from 'zod';
import { ASSET_KINDS, hostAsset, NODE_TYPES, PUBLIC_ZONE, typeOf, type AssetRef } from '@/domain/asset';
import { OUTCOMES, type Coverage } from '@/domain/coverage';
import type { Evidence } from '@/domain/evidence';
import { CONFIDENCES } from '@/domain/finding';
import type { Observation } from '@/domain/observation';
import type { Place } from '@/domain/place';
import { RISK_RATINGS } from '@/domain/risk';
import { isWebUrl } from '../targets';

const string = z.string();
const maybe = string.optional();
const strings = z.array(string);
const whole = z.int32().min(0);
const port = whole.max(65_535);
const url = string.refine(isWebUrl, 'it is no web address');
const time = z.iso.datetime({ offset: true }).optional();
export const checkId = string.regex(/^\S{1,250}$/, 'it is no id of a check');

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

export const place: z.ZodType<Place> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('app'), item: maybe }),
  z.object({ kind: z.literal('component'), name: string, item: maybe }),
  z.object({ kind: z.literal('file'), path: string, item: maybe }),
  z.object({ kind: z.literal('code'), className: string, method: maybe, item: maybe }),
  z.object({ kind: z.literal('origin'), origin: url, item: maybe }),
  z.object({ kind: z.literal('url'), url, item: maybe }),
  z.object({ kind: z.literal('port'), port, transport: z.enum(['tcp', 'udp']), item: maybe }),
  z.object({ kind: z.literal('dns'), name: string, item: maybe }),
]);

const certificate = z.object({
  subject: string,
  issuer: string,
  serial: string,
  validFrom: time.unwrap(),
  validTo: time.unwrap(),
  sha256: string,
  keyType: string,
  keyBits: whole.optional(),
  signatureAlgorithm: string,
  names: strings,
});

const httpMessage = { headers: z.array(z.object({ name: string, value: string })), body: maybe };

const inCode = { symbol: string, address: z.number().optional() };
const codeLocation = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('dex'), ...inCode }),
  z.object({ kind: z.literal('native'), path: string, cpu: string, ...inCode }),
]);

export const evidence: z.ZodType<Evidence> = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('excerpt'),
    path: string,
    language: z.enum(['xml', 'html', 'json', 'javascript', 'smali', 'text']),
    text: string,
    firstLine: z.number().optional(),
    highlight: z.array(whole).optional(),
    caption: string.optional(),
    location: codeLocation.optional(),
  }),
  z.object({
    kind: z.literal('http'),
    request: z.object({ method: string, url: string, ...httpMessage }),
    response: z.object({ status: z.number(), ...httpMessage }),
    highlight: strings.optional(),
  }),
  z.object({ kind: z.literal('certificate'), certificate }),
  z.object({
    kind: z.literal('table'),
    caption: string,
    columns: strings,
    rows: z.array(strings),
    locations: z.array(codeLocation).optional(),
  }),
]);

const level = z.union([z.number(), string]).optional();

export const app = z.object({
  id: string,
  label: maybe,
  version: maybe,
  versionCode: level,
  minSdk: level,
  targetSdk: level,
  permissions: strings,
  usageDescriptions: z.record(string, string).optional(),
  features: strings,
  components: z.array(
    z.object({
      kind: z.enum(['activity', 'service', 'receiver', 'provider']),
      name: string,
      exported: z.boolean(),
      intentFilters: z.array(z.object({ actions: strings, categories: strings })).optional(),
    }),
  ),
  signatureSchemes: strings,
  code: z.object({ dexFiles: whole, classes: whole, methods: whole, calls: whole.optional() }).optional(),
  binaries: z.array(z.object({ path: string, cpu: string, functions: whole, pie: z.boolean() })),
  frameworks: strings,
  hosts: strings,
  libraries: z
    .array(
      z.object({
        name: string,
        version: maybe,
        purl: maybe,
        tracker: strings.optional(),
        foundIn: string,
        source: z.enum(['detected', 'sbom', 'both']),
      }),
    )
    .optional(),
  endpoints: z
    .array(
      z.object({
        scheme: string,
        host: string,
        port: port.optional(),
        path: string,
        method: maybe,
        foundIn: string,
      }),
    )
    .optional(),
  encrypted: z.literal(true).optional(),
});

export const service = z.object({
  host: string,
  address: maybe,
  port,
  protocol: string,
  product: maybe,
  version: maybe,
  certificates: z.array(certificate).optional(),
});

export const fingerprint = z.object({
  name: string,
  type: z.enum(['server', 'framework', 'language', 'library']),
  version: maybe,
  detail: maybe,
  port: port.optional(),
});

export const geolocation = z.object({
  continent: maybe,
  continentCode: maybe,
  country: maybe,
  countryCode: maybe,
  region: maybe,
  regionName: maybe,
  city: maybe,
  zipCode: maybe,
  district: maybe,
  latitude: z.number().min(-90).max(90).optional(),
  longitude: z.number().min(-180).max(180).optional(),
  timezone: maybe,
});

const observation: z.ZodType<Observation> = z.object({
  live: z.boolean(),
  app: app.optional(),
  services: z.array(service).optional(),
  fingerprints: z.array(fingerprint).optional(),
  ports: z.array(port).optional(),
  dnsRecords: z.array(z.object({ record: string, value: string })).optional(),
  whois: z.array(z.object({ org: maybe, address: maybe, email: maybe })).optional(),
  geolocations: z.array(geolocation).optional(),
  screenshots: z
    .array(z.object({ url, image: string.regex(/^data:image\/(png|jpeg|webp);base64,/, 'it is no image') }))
    .optional(),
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
  dismissalEndTime: time,
  firstSeenTime: time,
  notes: z.array(z.object({ author: maybe, time, text: string })).optional(),
});

export const ownSource = string.regex(/^[\p{L}\p{N}+-]{1,150}$/u, 'it is no name of a tool');

export const ownReport = z.object({
  scan: z.object({ source: ownSource, branch: string.max(250) }),
  assets: z.array(z.object({ asset, observation, coverage: z.array(coverage) })),
  findings: z.array(ownFinding),
});

export type OwnFinding = z.infer<typeof ownFinding>;
export type OwnReport = z.infer<typeof ownReport>;
