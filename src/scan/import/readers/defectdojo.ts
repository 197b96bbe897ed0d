import { nodeAsset } from '@/domain/asset';
import type { FindingHistory } from '@/domain/finding';
import type { RiskRating } from '@/domain/risk';
import { details } from '../proof';
import { linksIn } from '../prose';
import { cwesOf, scoreOf, vectorOf } from '../ratings';
import type { Draft, Entry } from '../reading';
import { atAddress, inFile, wholeAsset, type Located } from '../targets';

/** The fields of DefectDojo's finding that its API and its CSV and Excel exports name alike. */
export const DOJO_FIELDS = [
  'id',
  'title',
  'severity',
  'date',
  'description',
  'impact',
  'steps_to_reproduce',
  'mitigation',
  'references',
  'cwe',
  'cvssv3',
  'cvssv3_score',
  'file_path',
  'line',
  'component_name',
  'component_version',
  'param',
  'payload',
  'service',
  'tags',
  'vuln_id_from_tool',
  'active',
  'false_p',
  'risk_accepted',
  'out_of_scope',
  'duplicate',
  'is_mitigated',
] as const;

export type DojoFields = Record<(typeof DOJO_FIELDS)[number], string>;

export interface DojoFinding extends DojoFields, Pick<FindingHistory, 'firstSeenTime' | 'notes'> {
  risk: RiskRating;
  product: string;
  /** The kind of scan, such as "ZAP Scan". */
  foundBy: string;
  endpoints: string[];
  vulnerabilityIds: string[];
  acceptance?: { reason: string; endTime?: string };
  evidence?: Draft['evidence'];
}

export function isTrue(cell: string): boolean {
  return /^(true|t|yes|y|1|x|wahr|vrai|verdadero)$/i.test(cell.trim());
}

function dismissalOf(one: DojoFinding): FindingHistory['dismissal'] {
  if (isTrue(one.false_p))
    return { kind: 'FALSE_POSITIVE', reason: 'Marked as a false positive in DefectDojo.' };
  if (isTrue(one.risk_accepted)) {
    const reason = ['Risk accepted in DefectDojo.', one.acceptance?.reason].join(' ').trim();
    return { kind: 'EXCEPTION', reason, endTime: one.acceptance?.endTime };
  }
  return isTrue(one.out_of_scope)
    ? { kind: 'EXCEPTION', reason: 'Marked as out of scope in DefectDojo.' }
    : undefined;
}

/** With the tool's own id for the rule, the finding shares its ticket with what that tool reports from now on. */
function ruleOf(one: DojoFinding): Pick<Draft, 'rule' | 'tool'> {
  const tool = /^(zap|burp|nuclei|trivy|nessus|tenable|cyclonedx)\b/i.exec(one.foundBy)?.[1]?.toLowerCase();
  const rule = one.vuln_id_from_tool || (tool === 'trivy' ? one.vulnerabilityIds[0] : '');
  return tool && rule ? { tool: tool.replace('tenable', 'nessus'), rule } : { rule: one.title };
}

function placesOf(one: DojoFinding): Located[] {
  const product = one.product ? nodeAsset('repository', one.product) : undefined;
  const sites = one.endpoints.map((endpoint) => atAddress(endpoint, one.param));
  if (sites.length > 0) return sites.map(({ asset = product, place }) => ({ asset, place }));
  if (one.file_path) return [{ asset: product, place: inFile(one.file_path, one.component_name) }];
  return [
    {
      asset: product,
      place: one.component_name ? { kind: 'component', name: one.component_name } : wholeAsset(),
    },
  ];
}

function draftOf(one: DojoFinding, { asset, place }: Located): Draft {
  const sections = [one.description, one.impact && `Impact: ${one.impact}`, one.steps_to_reproduce];
  const record = details('In DefectDojo', {
    Finding: one.id,
    Product: one.product,
    Service: one.service,
    'Found by': one.foundBy,
    'Vulnerability ids': one.vulnerabilityIds.join(', '),
    Component: `${one.component_name} ${one.component_version}`,
    File: one.file_path && [one.file_path, one.line].filter(Boolean).join(':'),
    Parameter: one.param,
    Payload: one.payload,
    Tags: one.tags,
  });
  return {
    ...ruleOf(one),
    asset,
    // Each keeps its own triage, so two with one title at one place must stay two.
    place: { ...place, item: [place.item, one.id && `DefectDojo ${one.id}`].filter(Boolean).join(' ') },
    title: one.title,
    risk: one.risk,
    cwe: cwesOf(one.cwe),
    cvss: vectorOf(one.cvssv3),
    cvssScore: scoreOf(one.cvssv3_score),
    description: sections.filter(Boolean).join('\n\n'),
    recommendation: one.mitigation,
    references: linksIn(one.references),
    evidence: [record, ...(one.evidence ?? [])],
    history: { firstSeenTime: one.firstSeenTime, notes: one.notes, dismissal: dismissalOf(one) },
  };
}

/** An export is often filtered, so it verifies only the very findings that it marks as mitigated. */
export function* dojoEntries(one: DojoFinding): Generator<Entry> {
  const dismissed = dismissalOf(one) !== undefined;
  if (isTrue(one.duplicate)) return yield { skipped: 'duplicates' };
  if (!dismissed && isTrue(one.is_mitigated)) {
    yield { skipped: 'already mitigated' };
    for (const located of placesOf(one)) yield { fixed: draftOf(one, located) };
  } else if (!dismissed && one.active && !isTrue(one.active)) yield { skipped: 'inactive' };
  else for (const located of placesOf(one)) yield { finding: draftOf(one, located) };
}
