// https://static.tenable.com/documentation/nessus_v2_file_format.pdf
import { z } from 'zod';
import type { RiskRating } from '@/domain/risk';
import { has, many, part, required, text, texts } from '../fields';
import { details, excerpt } from '../proof';
import { linksIn, paragraphs } from '../prose';
import { cwesOf, riskOfWord, scoreOf, vectorOf } from '../ratings';
import { HOST_DOWN, WHOLE_ASSET, type Draft, type Entry, type Reader } from '../reading';
import { atAddress, atPort } from '../targets';

const RISKS: RiskRating[] = ['INFO', 'LOW', 'MEDIUM', 'HIGH', 'CRITICAL'];

const item = z.object({
  '@port': text,
  '@protocol': text,
  '@svc_name': text,
  '@severity': text,
  '@pluginID': required,
  '@pluginName': text,
  plugin_name: text,
  risk_factor: text,
  synopsis: text,
  description: text,
  solution: text,
  see_also: text,
  plugin_output: text,
  cve: texts,
  cwe: texts,
  xref: text,
  cvss3_vector: text,
  cvss3_base_score: text,
  cvss_vector: text,
  cvss_base_score: text,
  exploit_available: text,
  exploited_by_malware: text,
  'compliance-check-name': text,
  'compliance-result': text,
  'compliance-actual-value': text,
  'compliance-solution': text,
});

const host = z.object({ '@name': required, ReportItem: many(item) });
const report = part({ Report: part({ ReportHost: many(host) }) });

/** A policy may list the hosts that it could not reach. Only the output of the ping plugin tells them apart. */
export function saysUnreachable(pluginId: string, output: string): boolean {
  return pluginId === '10180' && output.includes('is considered as dead');
}

function draftOf(one: z.infer<typeof item>): Draft {
  // One plugin runs all the checks of a compliance audit.
  const audit = one['compliance-check-name'];
  return {
    rule: [one['@pluginID'], audit].join(' ').trim(),
    title: audit || one['@pluginName'] || one.plugin_name,
    risk: RISKS[parseInt(one['@severity'])] ?? riskOfWord(one.risk_factor) ?? 'POTENTIALLY',
    place: atPort(one['@port'], one['@protocol']),
    cwe: cwesOf(...one.cwe, `xref ${one.xref}`),
    cvss: vectorOf(one.cvss3_vector),
    cvssScore: scoreOf(one.cvss3_base_score),
    message: one.synopsis,
    description: paragraphs(one.description),
    recommendation: paragraphs(one['compliance-solution'] || one.solution.replace(/^n\/a$/i, '')),
    references: linksIn(one.see_also),
    evidence: [
      excerpt('Plugin output', one.plugin_output),
      excerpt('Actual value', one['compliance-actual-value']),
      details('Plugin', {
        Plugin: one['@pluginID'],
        Service: one['@svc_name'],
        CVE: one.cve.join(', '),
        'CVSS 2': `${one.cvss_base_score} ${one.cvss_vector}`,
        'Exploit available': one.exploit_available,
        'Exploited by malware': one.exploited_by_malware,
      }),
    ],
  };
}

function* entriesOf(hosts: z.infer<typeof host>[]): Generator<Entry> {
  for (const { '@name': name, ReportItem: items } of hosts) {
    if (items.some((one) => saysUnreachable(one['@pluginID'], one.plugin_output))) {
      yield HOST_DOWN;
      continue;
    }
    const { asset } = atAddress(name);
    yield { target: { asset, within: WHOLE_ASSET } };
    for (const one of items) {
      if (one['compliance-result'] === 'PASSED') yield { skipped: 'compliance checks that passed' };
      else yield { finding: { ...draftOf(one), asset } };
    }
  }
}

export const readNessus: Reader = (document) =>
  has(document, 'NessusClientData_v2')
    ? {
        format: 'Nessus',
        source: 'nessus',
        entries: entriesOf(report.parse(document.NessusClientData_v2).Report.ReportHost),
      }
    : undefined;
