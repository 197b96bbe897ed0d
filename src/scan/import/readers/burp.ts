// https://portswigger.net/burp/documentation/desktop/running-scans/reporting/report-settings
import { z } from 'zod';
import { has, isRecord, many, part, required, text, textOf } from '../fields';
import { bytesExcerpts, details, excerpt } from '../proof';
import { linksIn, paragraphs, textOfHtml } from '../prose';
import { confidenceOf, cwesOf, riskOfWord } from '../ratings';
import type { Draft, Entry, Reader } from '../reading';
import { atAddress, originReach } from '../targets';

const FALSE_POSITIVE = {
  dismissal: { kind: 'FALSE_POSITIVE', reason: 'Marked as a false positive in Burp.' },
} as const;

const exchange = z.object({ request: z.unknown().optional(), response: z.unknown().optional() });

const issue = z.object({
  type: text,
  name: required,
  host: required,
  path: text,
  location: text,
  severity: text,
  confidence: text,
  issueBackground: text,
  issueDetail: text,
  issueDetailItems: many(text, 'issueDetailItem'),
  remediationBackground: text,
  remediationDetail: text,
  references: text,
  vulnerabilityClassifications: text,
  requestresponse: many(exchange),
  collaboratorEvent: many(
    z.object({
      interactionType: text,
      originIp: text,
      time: text,
      lookupHost: text,
      requestresponse: many(exchange),
    }),
  ),
  staticAnalysis: many(z.object({ source: text, sink: text, codeSnippets: many(text, 'codeSnippet') })),
  dynamicAnalysis: many(
    z.object({ source: text, sink: text, sourceValue: text, sinkValue: text, poc: text }),
  ),
});

type Issue = z.infer<typeof issue>;

function messageEvidence(label: string, message: unknown): Draft['evidence'] {
  const encoded = isRecord(message) && message['@base64'] === 'true';
  return encoded
    ? bytesExcerpts(label, Buffer.from(textOf(message), 'base64'))
    : [excerpt(label, textOf(message))];
}

function exchangeEvidence({ request, response }: z.infer<typeof exchange>): Draft['evidence'] {
  return [...messageEvidence('Request', request), ...messageEvidence('Response', response)];
}

function evidenceOf(one: Issue): Draft['evidence'] {
  return [
    details('Issue', {
      URL: one.host + one.path,
      Location: one.location,
      Items: one.issueDetailItems.join('\n'),
    }),
    ...one.requestresponse.flatMap(exchangeEvidence),
    ...one.collaboratorEvent.flatMap(({ requestresponse, ...event }) => [
      details('Collaborator event', event),
      ...requestresponse.flatMap(exchangeEvidence),
    ]),
    ...one.staticAnalysis.map(({ codeSnippets, ...flow }) =>
      details('Static analysis', { ...flow, code: codeSnippets.join('\n') }),
    ),
    ...one.dynamicAnalysis.map((flow) => details('Dynamic analysis', flow)),
  ];
}

function* entriesOf(issues: Issue[]): Generator<Entry> {
  for (const one of issues) {
    const host = one.host.trim();
    const located = atAddress(host + one.path.trim(), /\[(.*)\]$/.exec(one.location.trim().slice(-500))?.[1]);
    yield { target: { asset: located.asset, within: originReach(host) } };
    yield {
      finding: {
        ...located,
        rule: one.type || one.name,
        // All the issues that extensions raise share one type.
        ...(one.type === '134217728' && { rule: one.name }),
        title: one.name,
        risk: riskOfWord(one.severity) ?? 'POTENTIALLY',
        confidence: confidenceOf(one.confidence),
        cwe: cwesOf(one.vulnerabilityClassifications),
        message: textOfHtml(one.issueDetail),
        description: paragraphs(textOfHtml(one.issueBackground)),
        recommendation: paragraphs(textOfHtml(one.remediationDetail), textOfHtml(one.remediationBackground)),
        references: linksIn(one.references),
        evidence: evidenceOf(one),
        history: /false positive/i.test(one.severity) ? FALSE_POSITIVE : undefined,
      },
    };
  }
}

export const readBurp: Reader = (document) => {
  if (!has(document, 'issues')) return undefined;
  const { issues } = document;
  if (
    !has(issues, '@burpVersion') &&
    !(has(issues, 'issue') && has([issues.issue].flat()[0], 'host', 'severity'))
  )
    return undefined;
  return {
    format: 'Burp XML',
    source: 'burp',
    entries: entriesOf(part({ issue: many(issue) }).parse(issues).issue),
  };
};
