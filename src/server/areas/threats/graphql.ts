import { flagsOf, THREAT_FLAGS } from '@/domain/threat';
import { builder } from '../../graphql/builder';
import { pageType, pagingArgs, RiskRatingType } from '../../graphql/common';
import { FeedStatusType } from '../admin/feeds/graphql';
import { AssetKindType, AssetType, loadAsset } from '../assets/graphql-types';
import { BuildType, loadBuild } from '../scans/build-graphql';
import { loadTicket, TicketType } from '../tickets/graphql-types';
import type { Context } from '../../context';
import {
  findThreat,
  getCoverage,
  listThreats,
  type Coverage,
  type Exposure,
  type LiveThreat,
} from './service';
import { countAssets, listExposures, listTicketIds, type AssetCounts } from './store';
import type { Threat } from './tables';

const UNKNOWN = 'Null where no source says.';

const AdvisoryType = builder.interfaceRef<Threat>('ThreatAdvisory').implement({
  description: "What the server's feeds say of a flaw.",
  fields: (t) => ({
    id: t.exposeString('id', { description: "A CVE's id, if it has one." }),
    aliases: t.exposeStringList('aliases'),
    title: t.exposeString('title', { nullable: true }),
    summary: t.exposeString('summary', { nullable: true }),
    riskRating: t.expose('risk', { type: RiskRatingType, nullable: true }),
    isExploited: t.boolean({
      description: 'Whether KEV lists it.',
      resolve: ({ exploitation }) => exploitation !== null,
    }),
    exploitedSince: t.string({
      nullable: true,
      description: 'The day on which KEV listed it.',
      resolve: ({ exploitation }) => exploitation?.addedDay,
    }),
    requiredAction: t.string({
      nullable: true,
      description: "CISA's advice.",
      resolve: ({ exploitation }) => exploitation?.action,
    }),
    epssScore: t.exposeFloat('epss', { nullable: true, description: 'From 0 to 1.' }),
    epssPercentile: t.exposeFloat('percentile', { nullable: true, description: 'From 0 to 1.' }),
    ...Object.fromEntries(
      THREAT_FLAGS.map((flag) => [
        flag,
        t.boolean({ nullable: true, description: UNKNOWN, resolve: (threat) => flagsOf([threat])[flag] }),
      ]),
    ),
  }),
});

export const FindingThreatType = builder.objectRef<Threat>('FindingThreat').implement({
  interfaces: [AdvisoryType],
});

const ExposureType = builder.objectRef<Exposure>('ThreatExposure').implement({
  description: 'One way in which a threat reaches an asset: by its software, or by a finding that names it.',
  fields: (t) => ({
    asset: t.field({
      type: AssetType,
      nullable: true,
      resolve: ({ assetId }, _, context) => loadAsset(context, assetId),
    }),
    build: t.field({
      type: BuildType,
      nullable: true,
      resolve: ({ buildId }, _, context) => loadBuild(context, buildId),
    }),
    vulnerabilityId: t.exposeInt('findingId', { nullable: true }),
    isCertain: t.exposeBoolean('isCertain', {
      description:
        'False where the version is in the range but may carry the fix, or the finding is tentative.',
    }),
    subject: t.exposeString('subject', { description: 'The software, or the title of the finding.' }),
    version: t.exposeString('version', { nullable: true }),
    port: t.exposeInt('port', { nullable: true }),
    evidence: t.exposeString('evidence'),
    source: t.exposeString('source', { description: 'Where the range comes from.' }),
    reason: t.exposeString('reason'),
    seenTime: t.expose('seenTime', { type: 'DateTime' }),
  }),
});

const ExposurePage = pageType('ThreatExposurePage', 'exposures', ExposureType);
const TicketPage = pageType('ThreatTicketPage', 'tickets', TicketType);

const counts = new WeakMap<LiveThreat, Promise<AssetCounts>>();

function countsOf(context: Context, threat: LiveThreat): Promise<AssetCounts> {
  const own = counts.get(threat) ?? countAssets(context, threat);
  counts.set(threat, own);
  return own;
}

const ThreatType = builder.objectRef<LiveThreat>('Threat').implement({
  description:
    'A flaw that an asset has now. Its counts and exposures keep to the assets that were asked about.',
  interfaces: [AdvisoryType],
  fields: (t) => ({
    subjects: t.exposeStringList('subjects', {
      description: 'The software that has it or, where only findings name it, the title of one.',
    }),
    isCertain: t.exposeBoolean('isCertain', { description: 'Whether any asset is certain to have it.' }),
    firstMatchTime: t.expose('firstTime', { type: 'DateTime' }),
    assetCount: t.int({ resolve: async (threat, _, context) => (await countsOf(context, threat)).certain }),
    possibleAssetCount: t.int({
      description: 'The further assets that may have it.',
      resolve: async (threat, _, context) => (await countsOf(context, threat)).possible,
    }),
    exposures: t.field({
      type: ExposurePage,
      args: pagingArgs,
      resolve: (threat, paging, context) => listExposures(context, threat, paging),
    }),
    tickets: t.field({
      type: TicketPage,
      description: 'The open ones first.',
      args: pagingArgs,
      async resolve(threat, paging, context) {
        const { pageInfo, rows } = await listTicketIds(context, threat.id, paging);
        const tickets = await Promise.all(rows.map(({ id }) => loadTicket(context, id)));
        return { pageInfo, rows: tickets.filter((ticket) => ticket !== undefined) };
      },
    }),
  }),
});

const CoverageType = builder.objectRef<Coverage>('ThreatCoverage').implement({
  fields: (t) => ({
    feeds: t.expose('feeds', { type: [FeedStatusType] }),
    gaps: t.exposeStringList('gaps', { description: 'Why the threats that are listed may not be all.' }),
  }),
});

builder.queryFields((t) => ({
  threats: t.field({
    type: pageType('ThreatPage', 'threats', ThreatType),
    description: 'What affects the assets now: the exploited first, then by EPSS.',
    args: {
      ...pagingArgs,
      searches: t.arg.stringList({ description: 'In ids, titles and the names of software.' }),
      exploited: t.arg.boolean(),
      ransomware: t.arg.boolean(),
      certain: t.arg.boolean(),
      minEpss: t.arg.float(),
      riskRatings: t.arg({ type: [RiskRatingType] }),
      assetId: t.arg.int(),
      assetKinds: t.arg({ type: [AssetKindType] }),
      ownerIds: t.arg.intList(),
    },
    resolve: (_root, filter, context) => listThreats(context, filter),
  }),
  threat: t.field({
    type: ThreatType,
    nullable: true,
    description: 'Null unless it affects an asset now.',
    args: { advisory: t.arg.string({ required: true, description: 'Its id, or an alias.' }) },
    resolve: (_root, { advisory }, context) => findThreat(context, advisory),
  }),
  threatCoverage: t.field({ type: CoverageType, resolve: (_root, _args, context) => getCoverage(context) }),
}));
