// https://www.zaproxy.org/docs/desktop/addons/report-generation/: the traditional JSON and XML reports.
import { z } from 'zod';
import type { Confidence } from '@/domain/finding';
import type { RiskRating } from '@/domain/risk';
import { has, many, part, required, text } from '../fields';
import { details, excerpt } from '../proof';
import { linksIn, paragraphs } from '../prose';
import { cwesOf } from '../ratings';
import { UNFINISHED, type Draft, type Entry, type Reader } from '../reading';
import { checkIdOfRule } from '../rule-map';
import { atAddress, originReach } from '../targets';
import { toFinding } from '../to-finding';

const RISKS: RiskRating[] = ['INFO', 'LOW', 'MEDIUM', 'HIGH'];
const CONFIDENCES: Confidence[] = ['tentative', 'tentative', 'firm', 'firm', 'certain'];
const FALSE_POSITIVE = {
  dismissal: { kind: 'FALSE_POSITIVE', reason: 'Marked as a false positive in ZAP.' },
} as const;

const instance = z.object({
  uri: text,
  method: text,
  param: text,
  attack: text,
  evidence: text,
  otherinfo: text,
  'request-header': text,
  'request-body': text,
  'response-header': text,
  'response-body': text,
  requestheader: text,
  requestbody: text,
  responseheader: text,
  responsebody: text,
});

// Old reports have no instances, and describe the one place in the alert itself.
const alert = instance.extend({
  pluginid: text,
  alertRef: text,
  alert: text,
  name: text,
  riskcode: required,
  confidence: text,
  desc: text,
  solution: text,
  reference: text,
  cweid: text,
  count: text,
  systemic: text,
  instances: many(instance, 'instance'),
});

const report = part({
  stoppingInsight: part({ key: text, level: text, reason: text }),
  site: many(z.object({ '@name': required, alerts: many(alert, 'alertitem') })),
});

const unwrap = (html: string): string => html.replace(/<\/p>\s*<p>/g, '\n\n').replace(/<\/?p>/g, '');
const joined = (head: string, body: string): string => (body ? `${head.trimEnd()}\r\n\r\n${body}` : head);

function draftOf(one: z.infer<typeof alert>, at: z.infer<typeof instance>, site: string): Draft {
  const title = one.name || one.alert;
  const check = checkIdOfRule(`zap:${one.alertRef}`) ?? checkIdOfRule(`zap:${one.pluginid}`);
  const rule = (checkIdOfRule(`zap:${one.pluginid}`) ? one.pluginid : one.alertRef) || one.pluginid || title;
  // For a rule about a header the parameter is that header's name, which our own finding's place lacks.
  const item = check && !check.startsWith('cookie-') ? '' : at.param;
  const url = at.uri || site;
  const located = atAddress(url, item);
  return {
    ...located,
    asset: located.asset ?? atAddress(site).asset,
    rule,
    title,
    risk: RISKS[Number(one.riskcode)] ?? 'INFO',
    confidence: CONFIDENCES[Number(one.confidence || 2)],
    cwe: cwesOf(one.cweid),
    message: `${title} at ${[at.method, url].join(' ').trim()}${at.param && `, in ${at.param}`}.`,
    description: paragraphs(unwrap(one.desc)),
    recommendation: paragraphs(unwrap(one.solution)),
    references: linksIn(one.reference),
    evidence: [
      details('Instance', {
        URL: url,
        Method: at.method,
        Parameter: at.param,
        Attack: at.attack,
        Evidence: at.evidence,
        'Other information': unwrap(at.otherinfo || one.otherinfo),
      }),
      excerpt(
        'Request',
        joined(at['request-header'] || at.requestheader, at['request-body'] || at.requestbody),
      ),
      excerpt(
        'Response',
        joined(at['response-header'] || at.responseheader, at['response-body'] || at.responsebody),
      ),
    ],
    history: one.confidence === '0' ? FALSE_POSITIVE : undefined,
  };
}

/** ZAP lists only some places of a widespread alert, so the others are not shown to be fixed. */
function* sampleEntries(one: z.infer<typeof alert>, site: string): Generator<Entry> {
  if (one.systemic !== 'true' && Number(one.count) <= one.instances.length) return;
  const { checkId } = toFinding(draftOf(one, one, site), 'zap');
  yield { target: { asset: atAddress(site).asset, coverage: [{ checkId, outcome: 'found', examined: [] }] } };
}

function* entriesOf({ site: sites, stoppingInsight }: z.infer<typeof report>): Generator<Entry> {
  const stopped = Object.values(stoppingInsight).some(Boolean);
  if (stopped) yield UNFINISHED;
  for (const { '@name': site, alerts } of sites) {
    yield { target: { asset: atAddress(site).asset, within: stopped ? [] : originReach(site) } };
    for (const one of alerts) {
      yield* sampleEntries(one, site);
      for (const at of one.instances.length > 0 ? one.instances : [one])
        yield { finding: draftOf(one, at, site) };
    }
  }
}

function rootOf(document: unknown): unknown {
  if (has(document, 'OWASPZAPReport')) return document.OWASPZAPReport;
  if (!has(document, 'site')) return undefined;
  const [site]: unknown[] = [document.site].flat();
  return has(site, '@name') || '@version' in document || '@programName' in document ? document : undefined;
}

export const readZap: Reader = (document) => {
  const root = rootOf(document);
  return root === undefined
    ? undefined
    : { format: 'ZAP', source: 'zap', entries: entriesOf(report.parse(root)) };
};
