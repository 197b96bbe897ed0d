// Schemas of the parts of a result, which come from outside in an imported report and in a remote scanner's events.
import { z } from 'zod';
import type { Evidence } from '@/domain/evidence';
import type { Place } from '@/domain/place';
import { isWebUrl } from './import/targets';

export const string = z.string();
export const maybe = string.optional();
export const strings = z.array(string);
export const whole = z.int32().min(0);
export const port = whole.max(65_535);
export const url = string.refine(isWebUrl, 'it is no web address');
export const time = z.iso.datetime({ offset: true });
export const image = string.regex(/^data:image\/(png|jpeg|webp);base64,/, 'it is no image');
export const checkId = string.regex(/^\S{1,250}$/, 'it is no id of a check');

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
  validFrom: time,
  validTo: time,
  sha256: string,
  keyType: string,
  keyBits: whole.optional(),
  signatureAlgorithm: string,
  names: strings,
});

export const httpMessage = { headers: z.array(z.object({ name: string, value: string })), body: maybe };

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
