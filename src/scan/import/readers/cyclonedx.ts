import { nodeAsset, type AssetRef } from '@/domain/asset';
import type { FindingHistory } from '@/domain/finding';
import type { Fingerprint } from '@/domain/observation';
import { worstRisk } from '@/domain/risk';
import { has } from '../fields';
import { details, rowsOf } from '../proof';
import { paragraphs } from '../prose';
import { cwesOf, riskOfScore, riskOfWord, scoreOf, vectorOf } from '../ratings';
import { WHOLE_ASSET, type Draft, type Entry, type Reader } from '../reading';
import { imageAsset, wholeAsset } from '../targets';
import { bom, components, type Bom, type Component, type Vulnerability } from './cyclonedx-schema';

type Package = Pick<Component, 'group' | 'name' | 'version' | 'purl'>;

const fullName = ({ group, name }: Package): string => (group ? `${group}/${name}` : name);
const refOf = (component: Pick<Component, 'bom-ref' | '@bom-ref' | 'purl'>): string =>
  component['bom-ref'] || component['@bom-ref'] || component.purl;

function subjectOf({ metadata: { component } }: Bom): AssetRef | undefined {
  if (/^[./\\]*$/.test(component.name)) return undefined;
  const type = component.type || component['@type'];
  if (type === 'container') return imageAsset(component.name);
  return nodeAsset(type === 'file' ? 'file' : 'repository', fullName(component));
}

function historyOf({
  analysis: { state, justification, detail },
}: Vulnerability): FindingHistory | undefined {
  if (state !== 'false_positive' && state !== 'not_affected') return undefined;
  const reason = detail || `Marked as ${justification || state} in the CycloneDX document.`;
  return { dismissal: { kind: 'FALSE_POSITIVE', reason } };
}

/** Ranges are not evaluated, so a package is clear only by its exact version, or, with none known, if all are. */
function isUnaffected(versions: Vulnerability['affects'][number]['versions'], { version }: Package): boolean {
  const exact = versions.filter((one) => version && one.version === version);
  const deciding = version ? exact : versions;
  return deciding.length > 0 && deciding.every(({ status }) => status === 'unaffected');
}

function draftOf(one: Vulnerability, affected: Package): Draft {
  const { id, ratings } = one;
  const name = fullName(affected);
  const current = ratings.find(({ method, vector }) => /^CVSSv3/.test(method) || vectorOf(vector));
  const risks = ratings.map(({ severity, score }) => riskOfWord(severity) ?? riskOfScore(scoreOf(score)));
  return {
    rule: id,
    title: name ? `${id} in ${name}` : id,
    risk: worstRisk(risks.filter((risk) => risk !== undefined)) ?? 'POTENTIALLY',
    place: name ? { kind: 'component', name } : wholeAsset(),
    cwe: cwesOf(...one.cwes),
    cvss: vectorOf(`${current?.method === 'CVSSv31' ? 'CVSS:3.1 ' : ''}${current?.vector}`),
    cvssScore: scoreOf(current?.score ?? ''),
    message: name && `${[name, affected.version].join(' ').trim()} is affected by ${id}.`,
    description: paragraphs(one.description, one.detail),
    recommendation: paragraphs(one.recommendation, ...one.recommendations, one.workaround),
    references: [one.source.url, ...one.advisories],
    evidence: [
      details('Component', {
        Component: name,
        Version: affected.version,
        'Package URL': affected.purl,
        'Also known as': [...new Set(one.references.map((other) => other.id))].join(', '),
      }),
      rowsOf(
        'Ratings',
        ['Method', 'Severity', 'Score', 'Vector'],
        ratings.map((by) => [by.method, by.severity, by.score, by.vector]),
      ),
    ],
    history: historyOf(one),
  };
}

function* entriesOf(document: Bom): Generator<Entry> {
  const asset = subjectOf(document);
  const all = [...document.components];
  for (const parent of all) for (const child of components.parse(parent.components)) all.push(child);
  const byRef = new Map<string, Package>(
    [document.metadata.component, ...all].map((one) => [refOf(one), one]),
  );
  byRef.delete('');
  const packageOf = (link: string): Package => {
    // A link into another document starts with its serial number, which changes with each build.
    const ref = link.replace(/^urn:cdx:[^#]*#/, '');
    return byRef.get(ref) ?? { group: '', name: ref.replace(/@[^@/]*$/, ''), version: '', purl: ref };
  };

  const pairs = [
    ...all.flatMap((component) =>
      (component.vulnerabilities ?? []).map((one) => [one, component, false] as const),
    ),
    ...(document.vulnerabilities ?? []).flatMap((one) =>
      (one.affects.length > 0 ? one.affects : [{ ref: one['@ref'], versions: [] }]).map(
        ({ ref, versions }) => [one, packageOf(ref), isUnaffected(versions, packageOf(ref))] as const,
      ),
    ),
  ];
  for (const [one, affected, clear] of pairs) {
    if (one.analysis.state.startsWith('resolved')) yield { skipped: 'marked as resolved' };
    else if (clear) yield { skipped: 'versions marked as unaffected' };
    else yield { finding: { ...draftOf(one, affected), asset } };
  }

  const looked = document.vulnerabilities !== undefined || pairs.length > 0;
  if (!looked)
    yield { warning: 'This bill of materials has no list of vulnerabilities, so it verifies no fixes.' };
  const fingerprints = all
    .filter((one) => one.name && (one.type || one['@type']) !== 'file')
    .map((one): Fingerprint => ({
      name: fullName(one),
      type: 'library',
      version: one.version || undefined,
      detail: one.purl || undefined,
    }));
  yield {
    target: { asset, within: looked ? WHOLE_ASSET : [], observation: all.length > 0 ? { fingerprints } : {} },
  };
}

export const readCycloneDx: Reader = (document) => {
  const isXml =
    has(document, 'bom') && has(document.bom, '@xmlns') && /cyclonedx/.test(String(document.bom['@xmlns']));
  if (!isXml && !(has(document, 'bomFormat') && document.bomFormat === 'CycloneDX')) return undefined;
  return {
    format: 'CycloneDX',
    source: 'cyclonedx',
    entries: entriesOf(bom.parse(isXml ? document.bom : document)),
  };
};
