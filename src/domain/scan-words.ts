import { EXPORTED_SOURCE } from './import';
import { CAPTURE_SOURCE, MAIN_TRACK } from './scan';
import { MANUAL_SOURCE } from './ticket';

const SOURCES = new Map([
  [MAIN_TRACK.source, 'Glacis'],
  ['browser', 'Browser inspection'],
  [CAPTURE_SOURCE, 'Uploaded capture'],
  [MANUAL_SOURCE, 'Entered by hand'],
]);

const TOOLS = new Map([
  ...[
    'ZAP',
    'Burp',
    'MobSF',
    'Trivy',
    'Nessus',
    'CycloneDX',
    'Ostorlab',
    'DefectDojo',
    'CSV',
    'SARIF',
    'CodeQL',
  ].map((name) => [name.toLowerCase(), name] as const),
  [EXPORTED_SOURCE, 'Glacis export'],
]);

/** The bare name, for lists. */
export function toolLabel(source: string): string {
  return SOURCES.get(source) ?? TOOLS.get(source) ?? source;
}

export function sourceLabel(source: string): string {
  return SOURCES.get(source) ?? `Imported from ${toolLabel(source)}`;
}

/** The first few names, and how many more there are. */
export function someOf(names: readonly string[], total: number): string {
  return (
    names.join(', ') +
    (total > names.length ? ` and ${(total - names.length).toLocaleString('en')} more` : '')
  );
}

export function cweUrl(cwe: number): string {
  return `https://cwe.mitre.org/data/definitions/${cwe}.html`;
}

export function isImported(source: string): boolean {
  return !SOURCES.has(source);
}

export const CONFIDENCE_LABELS = { certain: 'Certain', firm: 'Firm', tentative: 'Tentative' };
