import type { AgentCheck } from '@/domain/agent';
import { Refusal } from '@/domain/errors';
import type { RiskRating } from '@/domain/risk';
import { linksIn, oneLine, paragraphs } from '../../import/prose';
import { cwesOf, vectorOf } from '../../import/ratings';
import { REFUSED_TAGS } from '../syntax';
import type { Section } from './section';

const ID = /^(?=.{1,100}$)[a-z\d]+(?:[-_.][a-z\d]+)*$/i;
const MAX_PROSE = 8000;
const MAX_LISTED = 20;
const RISKS = {
  critical: 'CRITICAL',
  high: 'HIGH',
  medium: 'MEDIUM',
  low: 'LOW',
  info: 'INFO',
  unknown: 'POTENTIALLY',
} satisfies Record<string, RiskRating>;
const NO_ADVICE =
  'The template gives no advice. Read its description and references, and the proof of each finding.';

function refuseTags(info: Section): void {
  // Such a key would otherwise be passed over, as all that `info` may hold besides is.
  const keys = info.keys.filter((key) => /^tags?$/i.test(key));
  for (const tag of keys.flatMap((key) => info.proseList(key)).flatMap((list) => list.split(/[,;]/))) {
    const plain = tag.normalize('NFKC').toLowerCase();
    const words = /^\s*(non?|not|anti|ms)[^a-z]+[a-z]+\s*$/.test(plain) ? [] : plain.split(/[^a-z]+/);
    const spellings = [plain, ...plain.split(/\s+/), ...words].map((one) => one.replace(/[^a-z]/g, ''));
    const [, kind] = REFUSED_TAGS.find(([pattern]) => spellings.some((one) => pattern.test(one))) ?? [];
    if (kind) throw new Refusal(`It is tagged "${oneLine(tag, 60)}", and Glacis runs no ${kind} templates.`);
  }
}

function listed(heading: string, items: string[]): string {
  const lines = [...new Set(items)].slice(0, MAX_LISTED).map((item) => `- ${item}`);
  return lines.length > 0 ? `\n\n${heading}\n\n${lines.join('\n')}` : '';
}

/** Keys that it does not know are passed over, since `info` changes nothing that is sent or matched. */
export function readInfo(template: Section): AgentCheck {
  const id = template.prose('id') ?? template.fault('id', 'is missing');
  if (!ID.test(id))
    template.fault('id', 'must be up to 100 letters and digits, with "-", "_" or "." between them');
  if (!template.has('info')) template.fault('info', 'is missing');
  const info = template.section('info');
  refuseTags(info);
  const title = oneLine(info.prose('name') ?? '', 200) || info.fault('name', 'is missing');
  const prose = (...keys: string[]): string =>
    paragraphs(...keys.map((key) => info.prose(key)?.slice(0, MAX_PROSE / keys.length) ?? ''));
  const classification = info.section('classification');
  const cves =
    classification
      .proseList('cve-id')
      .join()
      .toUpperCase()
      .match(/CVE-\d{4}-\d{4,9}/g) ?? [];
  const links = info
    .proseList('reference')
    .flatMap(linksIn)
    .filter(({ length }) => length <= 500);
  const cvss = vectorOf((classification.prose('cvss-metrics') ?? '').replace(/^3\.[01]/, 'CVSS:$&'));
  return {
    id,
    title,
    risk: RISKS[info.choice('severity', Object.keys(RISKS) as (keyof typeof RISKS)[], 'unknown')],
    cwe: cwesOf(...classification.proseList('cwe-id')).slice(0, MAX_LISTED),
    ...(cvss && { cvss }),
    description:
      (prose('description', 'impact') || paragraphs(title)) +
      listed('Known as:', cves) +
      listed(
        'References:',
        links.map((link) => `<${link.replace(/,$/, '')}>`),
      ),
    recommendation: prose('remediation') || NO_ADVICE,
  };
}
