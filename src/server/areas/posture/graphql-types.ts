import type { FieldMap, ObjectFieldBuilder } from '@pothos/core';
import { builder } from '../../graphql/builder';
import { RiskRatingType } from '../../graphql/common';
import { AssetType, loadAsset } from '../assets/graphql-types';
import type { ScanDay, Week } from './activity';
import { LISTED_ASSETS, STALE_DAYS, type RiskyAsset, type Staleness } from './assets';
import type { Figure } from './figure';
import { shifted } from './period';
import { DUE_SOON_DAYS, type RatingFigures, type Remediation } from './remediation';
import type { Trend, TrendPoint } from './trend';

const FigureType = builder.objectRef<Figure>('Figure').implement({
  fields: (t) => ({
    count: t.exposeInt('count'),
    path: t.exposeString('path', { description: 'The list in the portal that holds exactly these rows.' }),
  }),
});

type FigureName<Shape> = { [Name in keyof Shape]: Shape[Name] extends Figure ? Name : never }[keyof Shape];

/** A field for each of the shape's figures, from its description. */
function figures<Shape>(
  t: ObjectFieldBuilder<typeof builder.$inferSchemaTypes, Shape>,
  descriptions: Record<FigureName<Shape>, string>,
): FieldMap {
  const fields = Object.entries<string>(descriptions).map(([name, description]) => [
    name,
    t.field({ type: FigureType, description, resolve: (shape) => shape[name as keyof Shape] as Figure }),
  ]);
  return Object.fromEntries(fields) as FieldMap;
}

const RatingType = builder.objectRef<RatingFigures>('PostureRating').implement({
  fields: (t) => ({
    riskRating: t.expose('riskRating', {
      type: RiskRatingType,
      nullable: true,
      description: 'Null for all tickets.',
    }),
    ...figures(t, {
      open: 'Now.',
      openWithinSlo: 'Open, with a deadline that has not passed.',
      overdue: 'Open, and past the deadline.',
      dueSoon: `Open, and due within ${DUE_SOON_DAYS} days.`,
      unassigned: 'Open, with no assignee.',
      fixed: 'Fixed in the period, and still fixed.',
      fixedOnTime: 'Of those, the ones that met a deadline.',
      fixedLate: 'Of those, the ones that missed it.',
    }),
    sloCompliance: t.exposeFloat('sloCompliance', {
      nullable: true,
      description: 'From 0 to 1: openWithinSlo and fixedOnTime, out of those with overdue and fixedLate.',
    }),
    medianDaysToFix: t.exposeFloat('medianDaysToFix', { nullable: true }),
    meanDaysToFix: t.exposeFloat('meanDaysToFix', { nullable: true }),
  }),
});

export const RemediationType = builder.objectRef<Remediation>('PostureRemediation').implement({
  fields: (t) => ({
    all: t.expose('all', { type: RatingType, description: 'Tickets without a rating too.' }),
    byRating: t.expose('byRating', { type: [RatingType], description: 'Critical to Hardening.' }),
    ...figures(t, { exceptions: 'Now.', reopened: 'In the period.' }),
    reopenRate: t.exposeFloat('reopenRate', {
      nullable: true,
      description: 'From 0 to 1: the tickets reopened in the period, out of those fixed or reopened in it.',
    }),
  }),
});

const OpenByRatingType = builder.objectRef<TrendPoint['openByRating'][number]>('PostureOpenRisk').implement({
  fields: (t) => ({
    riskRating: t.expose('riskRating', { type: RiskRatingType }),
    ...figures(t, { open: 'By the rating that they have now.' }),
  }),
});

const PointType = builder.objectRef<TrendPoint>('PostureTrendPoint').implement({
  fields: (t) => ({
    from: t.exposeString('start'),
    to: t.string({ description: 'Its last day.', resolve: ({ end }) => shifted(end, -1) }),
    ...figures(t, { opened: 'In this step.', fixed: 'In this step, and still fixed.', open: 'At its end.' }),
    openByRating: t.expose('openByRating', { type: [OpenByRatingType] }),
  }),
});

export const TrendType = builder.objectRef<Trend>('PostureTrend').implement({
  fields: (t) => ({
    ...figures(t, { openAtStart: 'When the period began.' }),
    points: t.expose('points', { type: [PointType] }),
  }),
});

const SCAN_FIGURES = { scans: 'All that were started.', failedScans: 'Those that failed.' };

export const ScanDayType = builder.objectRef<ScanDay>('PostureScanDay').implement({
  fields: (t) => ({
    day: t.exposeString('day'),
    riskRating: t.expose('riskRating', { type: RiskRatingType, nullable: true, description: 'The worst.' }),
    ...figures(t, SCAN_FIGURES),
  }),
});

export const WeekType = builder.objectRef<Week>('PostureWeek').implement({
  fields: (t) => ({
    since: t.exposeString('since'),
    ...figures(t, {
      opened: 'New tickets.',
      openedCriticalOrHigh: 'Of those, the ones rated critical or high.',
      fixed: 'Fixed, verified or not.',
      verified: 'Of those, the verified ones.',
      dismissed: 'Set to Exception or False positive.',
      reopened: 'Whatever they are now.',
      becameOverdue: 'And still open.',
      ...SCAN_FIGURES,
    }),
  }),
});

export const RiskyAssetType = builder.objectRef<RiskyAsset>('PostureRiskyAsset').implement({
  fields: (t) => ({
    asset: t.field({
      type: AssetType,
      nullable: true,
      resolve: ({ assetId }, _, context) => loadAsset(context, assetId),
    }),
    ...figures(t, {
      open: 'Its open tickets.',
      critical: 'Of those, the ones rated critical.',
      high: 'The ones rated high.',
      medium: 'The ones rated medium.',
      overdue: 'The ones past their deadline.',
    }),
  }),
});

const StaleAssetType = builder.objectRef<Staleness['oldest'][number]>('PostureStaleAsset').implement({
  fields: (t) => ({
    asset: t.field({
      type: AssetType,
      nullable: true,
      resolve: ({ id }, _, context) => loadAsset(context, id),
    }),
    lastSeenTime: t.expose('lastSeenTime', { type: 'DateTime', nullable: true }),
  }),
});

export const StalenessType = builder.objectRef<Staleness>('PostureStaleness').implement({
  fields: (t) => ({
    ...figures(t, { stale: `Assets that a scan last saw more than ${STALE_DAYS} days ago.` }),
    oldest: t.expose('oldest', {
      type: [StaleAssetType],
      description: `The first ${LISTED_ASSETS} of them.`,
    }),
  }),
});
