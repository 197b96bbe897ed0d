// A remote scanner's events are outside input. A field that is missing here fails the type check.
import { z } from 'zod';
import { AGENT_SEVERITIES, type AgentLogEntry, type SourceLocation } from '@/domain/agent-log';
import { ASSET_KINDS, type AssetRef } from '@/domain/asset';
import { OUTCOMES, type Coverage } from '@/domain/coverage';
import type { RecordedExchange } from '@/domain/exchange';
import { CONFIDENCES, type IdentifiedFinding } from '@/domain/finding';
import type { AppSummary, Fingerprint, Observation, Service } from '@/domain/observation';
import { RISK_RATINGS } from '@/domain/risk';
import { LOG_LEVELS, TRACE_RUNTIMES, type LogLine, type StackTrace } from '@/domain/runtime-log';
import type { UiNode } from '@/domain/ui-node';
import type { StepOutcome } from '@/domain/ui-rule';
import type { PageRecords } from '@/gather/web/crawl/tour';
import type { AssetResult, ScanEvent } from './plan';
import {
  app,
  checkId,
  evidence,
  fingerprint,
  geolocation,
  httpMessage,
  image,
  maybe,
  place,
  port,
  service,
  string,
  strings,
  time,
  whole,
} from './result-shapes';

/** Has a rule for every field of the type, the optional ones too. */
function shapeOf<Value>(fields: {
  [Name in keyof Required<Value>]: z.ZodType<Value[Name]>;
}): z.ZodType<Value> {
  return z.object(fields as z.ZodRawShape) as z.ZodType<unknown> as z.ZodType<Value>;
}

/** For what only an import has. It is dropped. */
const dropped = z
  .unknown()
  .transform(() => undefined)
  .optional();

const logEntry = shapeOf<AgentLogEntry>({
  log: string,
  timestamp: z.number().min(0).max(Date.UTC(9999)),
  severity: z.enum(AGENT_SEVERITIES),
  sourceLocation: shapeOf<SourceLocation>({ file: string, line: whole, function: maybe }),
});

const uiNode = shapeOf<UiNode>({
  id: whole,
  parentId: whole.optional(),
  path: string,
  title: string,
  scenarios: strings,
  parentScenario: string,
  images: z.object({ screenshot: string, preview: string }).optional(),
  note: maybe,
});

const logLine = shapeOf<LogLine>({
  createdTime: time,
  level: z.enum(LOG_LEVELS),
  deviceId: string,
  tag: maybe,
  processId: whole.optional(),
  content: string,
});

const stackTrace = shapeOf<StackTrace>({
  createdTime: time,
  runtime: z.enum(TRACE_RUNTIMES),
  threadId: maybe,
  deviceId: string,
  message: string,
  frames: z.array(
    shapeOf<StackTrace['frames'][number]>({
      filePath: maybe,
      line: z.number().optional(),
      column: z.number().optional(),
      packageName: maybe,
      className: maybe,
      functionName: maybe,
      returnType: maybe,
      args: z.array(z.object({ name: maybe, type: maybe, value: maybe })).optional(),
      causedBy: maybe,
    }),
  ),
});

const exchange = shapeOf<RecordedExchange>({
  time,
  milliseconds: z
    .number()
    .min(0)
    .max(2 ** 31 - 1),
  purpose: z.enum(['crawl', 'browser', 'login', 'probe', 'capture']),
  request: z.object({ method: string, url: string, httpVersion: maybe, ...httpMessage }),
  response: z
    .object({ status: whole.max(999), reason: maybe, size: z.int().min(0), ...httpMessage })
    .optional(),
  error: maybe,
});

const observation = shapeOf<Observation>({
  live: z.boolean(),
  app: shapeOf<AppSummary>({ ...app.shape, icon: image.optional(), unread: maybe }).optional(),
  services: z
    .array(shapeOf<Service>({ ...service.shape, versionUnasked: z.literal(true).optional() }))
    .optional(),
  fingerprints: z.array(shapeOf<Fingerprint>(fingerprint.shape)).optional(),
  ports: z.array(port).optional(),
  portRanges: string.regex(/^[\d,-]*$/).optional(),
  dnsRecords: z.array(z.object({ record: string, value: string })).optional(),
  whois: z.array(z.object({ org: maybe, address: maybe, email: maybe })).optional(),
  geolocations: z.array(geolocation).optional(),
  screenshots: z.array(z.object({ url: string, image })).optional(),
  mentions: z
    .array(
      z.object({
        host: string,
        via: z.enum(['link', 'script', 'redirect', 'certificate', 'dns']),
        where: string,
      }),
    )
    .optional(),
  logins: z
    .array(z.object({ label: string, outcome: z.enum(['logged_in', 'failed', 'lost']), detail: string }))
    .optional(),
  limits: strings.optional(),
});

const coverage = shapeOf<Coverage>({
  checkId,
  title: maybe,
  outcome: z.enum(OUTCOMES),
  reason: maybe,
  examined: strings,
  login: maybe,
  argumentsDigest: maybe,
  within: dropped,
  fixed: dropped,
});

const finding = shapeOf<IdentifiedFinding>({
  dna: string,
  checkId,
  title: string,
  risk: z.enum(RISK_RATINGS),
  confidence: z.enum(CONFIDENCES),
  cwe: z.array(whole),
  message: string,
  place,
  evidence: z.array(evidence),
  library: maybe,
  description: maybe,
  recommendation: maybe,
  cvss: maybe,
  cvssScore: z.number().min(0).max(10).optional(),
  history: dropped,
});

const result = shapeOf<AssetResult>({
  asset: shapeOf<AssetRef>({ kind: z.enum(ASSET_KINDS), key: string.min(1).max(500), zone: string }),
  observation,
  coverage: z.array(coverage),
  findings: z.array(finding),
});

type EventOf<Type> = Extract<ScanEvent, { type: Type }>;

export const eventShapes: { [Type in ScanEvent['type']]: z.ZodType<EventOf<Type>> } = {
  progress: shapeOf<EventOf<'progress'>>({
    type: z.literal('progress'),
    fraction: z.number().transform((fraction) => Math.min(Math.max(fraction, 0), 1)),
    step: string.transform((step) => step.slice(0, 500)),
    begun: logEntry.optional(),
  }),
  log: shapeOf<EventOf<'log'>>({ type: z.literal('log'), entry: logEntry }),
  step: shapeOf<EventOf<'step'>>({
    type: z.literal('step'),
    step: shapeOf<StepOutcome>({
      index: whole,
      outcome: z.enum(['passed', 'skipped', 'failed']),
      detail: maybe,
      place: maybe,
      screenshot: z
        .base64()
        .max(4 * 1024 ** 2)
        .optional(),
    }),
  }),
  tried: shapeOf<EventOf<'tried'>>({ type: z.literal('tried'), passed: z.boolean(), message: string }),
  page: shapeOf<EventOf<'page'>>({
    type: z.literal('page'),
    records: shapeOf<PageRecords>({
      node: uiNode.optional(),
      lines: z.array(logLine),
      traces: z.array(stackTrace),
    }),
  }),
  result: shapeOf<EventOf<'result'>>({ type: z.literal('result'), result }),
  exchanges: shapeOf<EventOf<'exchanges'>>({ type: z.literal('exchanges'), exchanges: z.array(exchange) }),
};
