import { findCheck } from '@/checks/catalogue';
import { CONFIDENCES } from '@/domain/finding';
import { describePlace } from '@/domain/place';
import { TICKET_RATINGS } from '@/domain/remediation-policy';
import { TICKET_STATUSES } from '@/domain/ticket';
import { cvssScore } from '@/scan/cvss';
import type { Context } from '../../context';
import { builder } from '../../graphql/builder';
import { pageType, pagingArgs, RiskRatingType } from '../../graphql/common';
import { AssetType, loadAsset } from '../assets/graphql-types';
import { listFindings, type Vulnerability } from './finding-service';

export const StatusType = builder.enumType('TicketStatus', { values: TICKET_STATUSES });
export const ConfidenceType = builder.enumType('Confidence', { values: CONFIDENCES });

function concernsOf({ checkId, risk }: Vulnerability): { security: boolean; privacy: boolean } {
  if (!TICKET_RATINGS.some((rating) => rating === risk)) return { security: false, privacy: false };
  const standards = findCheck(checkId)?.standards ?? [];
  const ofPrivacy = standards.filter((id) => id.startsWith('MASVS-PRIVACY'));
  const privacy = ofPrivacy.length > 0;
  return {
    security: !privacy || standards.filter((id) => id.startsWith('MASVS-')).length > ofPrivacy.length,
    privacy,
  };
}

export const DetailType = builder.objectRef<Vulnerability>('KnowledgeBaseEntry').implement({
  description: "What is known about a finding's kind of problem. The rating is this occurrence's.",
  fields: (t) => ({
    id: t.exposeString('checkId'),
    title: t.exposeString('title'),
    riskRating: t.expose('risk', { type: RiskRatingType }),
    cwe: t.exposeIntList('cwe'),
    shortDescription: t.string({ resolve: ({ checkId }) => findCheck(checkId)?.summary ?? '' }),
    description: t.string({
      resolve: ({ checkId, description }) => description ?? findCheck(checkId)?.description ?? '',
    }),
    recommendation: t.string({
      resolve: ({ checkId, localAdvice, recommendation }) =>
        localAdvice ?? recommendation ?? findCheck(checkId)?.recommendation ?? '',
    }),
    cvssV3Vector: t.string({
      nullable: true,
      resolve: ({ checkId, cvss }) => cvss ?? findCheck(checkId)?.cvss,
    }),
    standards: t.stringList({ resolve: ({ checkId }) => findCheck(checkId)?.standards ?? [] }),
    securityIssue: t.boolean({
      description: 'It is rated Hardening or worse, and not filed under privacy alone.',
      resolve: (finding) => concernsOf(finding).security,
    }),
    privacyIssue: t.boolean({
      description: 'It is rated Hardening or worse, and filed under a MASVS privacy control.',
      resolve: (finding) => concernsOf(finding).privacy,
    }),
  }),
});

export async function scoreOf(context: Context, finding: Vulnerability): Promise<number | null | undefined> {
  const { checkId, risk, assetId, customRisk, customCvss, customCvssScore } = finding;
  if (customCvss) return cvssScore(customCvss, await loadAsset(context, assetId));
  if (customRisk || customCvssScore !== null) return customCvssScore;
  if (finding.cvss) return cvssScore(finding.cvss.replace('3.0', '3.1'), await loadAsset(context, assetId));
  if (finding.cvssScore !== null) return finding.cvssScore;
  const check = findCheck(checkId);
  if (!check?.cvss || check.risk !== risk) return null;
  return cvssScore(check.cvss, await loadAsset(context, assetId));
}

export const VulnerabilityType = builder.objectRef<Vulnerability>('Vulnerability').implement({
  description: 'A finding. Under a scan it shows what that scan saw; elsewhere, what was seen last.',
  fields: (t) => ({
    id: t.exposeInt('id'),
    dna: t.exposeString('dna'),
    detail: t.field({ type: DetailType, resolve: (finding) => finding }),
    riskRating: t.expose('risk', { type: RiskRatingType }),
    customRiskRating: t.expose('customRisk', {
      type: RiskRatingType,
      nullable: true,
      description: "A person's rating. Its ticket goes by this one.",
    }),
    customCvssV3Vector: t.exposeString('customCvss', { nullable: true }),
    customCvssV3BaseScore: t.exposeFloat('customCvssScore', { nullable: true }),
    source: t.exposeString('source', {
      description: 'glacis, browser, manual, or the name of an imported tool.',
    }),
    present: t.exposeBoolean('present', { description: 'Whether the latest look at its place found it.' }),
    confidence: t.expose('confidence', { type: ConfidenceType }),
    status: t.expose('status', { type: StatusType }),
    technicalDetail: t.exposeString('message', { description: 'Plain text about this occurrence.' }),
    location: t.string({
      description: 'Empty for an app as a whole.',
      resolve: ({ place }) => describePlace(place),
    }),
    library: t.exposeString('library', {
      nullable: true,
      description: "The library in whose code it lies. Null in an app's own code.",
    }),
    evidence: t.expose('evidence', { type: ['Evidence'] }),
    firstSeenTime: t.expose('firstSeenTime', { type: 'DateTime' }),
    lastSeenTime: t.expose('lastSeenTime', { type: 'DateTime' }),
    dismissalReason: t.exposeString('dismissalReason', { nullable: true }),
    dismissalEndTime: t.expose('dismissalEndTime', { type: 'DateTime', nullable: true }),
    asset: t.field({
      type: AssetType,
      nullable: true,
      resolve: ({ assetId }, _, context) => loadAsset(context, assetId),
    }),
    cvssScore: t.float({
      nullable: true,
      description:
        "With the asset's requirement levels. A custom vector or score comes first. Null where the rating is apart from the vector.",
      resolve: (finding, _, context) => scoreOf(context, finding),
    }),
  }),
});

export const VulnerabilityPage = pageType('VulnerabilityPage', 'vulnerabilities', VulnerabilityType);

export const findingArgs = builder.args((t) => ({
  ...pagingArgs,
  vulnerabilityId: t.int(),
  knowledgeBaseId: t.string({ description: 'The id of a check.' }),
  riskRatings: t.field({ type: [RiskRatingType] }),
  statuses: t.field({ type: [StatusType] }),
  searches: t.stringList(),
  inLibrary: t.boolean({ description: "True for findings in an app's libraries, false for the others." }),
}));

builder.interfaceField(AssetType, 'vulnerabilities', (t) =>
  t.field({
    type: VulnerabilityPage,
    args: findingArgs,
    resolve: (asset, filter, context) => listFindings(context, { assetId: asset.id }, filter),
  }),
);

builder.queryField('vulnerabilities', (t) =>
  t.field({
    type: VulnerabilityPage,
    description: 'What one scan saw or, without `scanId`, the findings of all assets as last seen.',
    args: { ...findingArgs, scanId: t.arg.int() },
    resolve: (_root, { scanId, ...filter }, context) =>
      listFindings(context, scanId == null ? { assetId: null } : { scanId }, filter),
  }),
);
