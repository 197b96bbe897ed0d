// The result event of https://docs.projectdiscovery.io/tools/nuclei, as -jsonl and -json-export write it.
import { z } from 'zod';
import { has, part, text } from '../fields';
import { details, excerpt } from '../proof';
import { linksIn, paragraphs } from '../prose';
import { cwesOf, riskOfWord, scoreOf, vectorOf } from '../ratings';
import { WHOLE_ASSET, type Draft, type Entry, type Reader } from '../reading';
import { checkIdOfRule } from '../rule-map';
import { atAddress, inFile, type Located } from '../targets';

const event = z
  .object({
    'template-id': text,
    templateID: text,
    info: part({
      name: text,
      severity: text,
      description: text,
      impact: text,
      remediation: text,
      reference: text,
      classification: part({ 'cve-id': text, 'cwe-id': text, 'cvss-metrics': text, 'cvss-score': text }),
    }),
    type: text,
    host: text,
    ip: text,
    'matched-at': text,
    matched: text,
    'matcher-name': text,
    matcher_name: text,
    'extractor-name': text,
    'matcher-status': text,
    'extracted-results': text,
    extracted_results: text,
    fuzzing_parameter: text,
    error: text,
    request: text,
    response: text,
    'curl-command': text,
    interaction: part({ protocol: text, 'raw-request': text }),
  })
  .refine((one) => one['template-id'] || one.templateID, 'it has no template-id');

type Event = z.infer<typeof event>;

function locate({ type }: Event, matched: string, item: string): Located {
  if (type === 'file') return { place: inFile(matched, item) };
  const located = atAddress(matched, item);
  if (type !== 'ssl' || !located.asset || matched.includes('://')) return located;
  return { ...located, place: { kind: 'origin', origin: `https://${matched}`, ...(item && { item }) } };
}

function draftOf(one: Event): Draft {
  const { info } = one;
  const template = one['template-id'] || one.templateID;
  const matcher = one['matcher-name'] || one.matcher_name || one['extractor-name'];
  const matched = one['matched-at'] || one.matched || one.host;
  const matcherIsRule = checkIdOfRule(`nuclei:${template}:${matcher}`) !== undefined;
  return {
    ...locate(one, matched, [matcherIsRule ? '' : matcher, one.fuzzing_parameter].filter(Boolean).join(' ')),
    rule: matcherIsRule ? `${template}:${matcher}` : template,
    title: info.name,
    risk: riskOfWord(info.severity) ?? 'POTENTIALLY',
    cwe: cwesOf(info.classification['cwe-id']),
    cvss: vectorOf(info.classification['cvss-metrics']),
    cvssScore: scoreOf(info.classification['cvss-score']),
    message: `The template ${template}${matcher && ` (${matcher})`} matched at ${matched}.`,
    description: paragraphs(info.description, info.impact),
    recommendation: paragraphs(info.remediation),
    references: linksIn(info.reference),
    evidence: [
      details('Match', {
        'Matched at': matched,
        Address: one.ip,
        CVE: info.classification['cve-id'].toUpperCase(),
        Extracted: one['extracted-results'] || one.extracted_results,
      }),
      excerpt('Request', one.request),
      excerpt('Response', one.response),
      excerpt('Command', one['curl-command']),
      excerpt(`Interaction (${one.interaction.protocol})`, one.interaction['raw-request']),
    ],
  };
}

function* entriesOf(events: Event[]): Generator<Entry> {
  for (const one of events) {
    const finding = draftOf(one);
    // With -matcher-status, a target where nothing matched is listed too.
    if (one['matcher-status'] !== 'false') yield { finding };
    if (!one.error) yield { target: { asset: finding.asset, within: WHOLE_ASSET } };
  }
}

export const readNuclei: Reader = (document) => {
  const events: unknown[] = Array.isArray(document) ? document : [document];
  if (!has(events[0], 'template-id') && !has(events[0], 'templateID')) return undefined;
  return { format: 'nuclei', source: 'nuclei', entries: entriesOf(z.array(event).parse(events)) };
};
