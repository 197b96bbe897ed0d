import { requirePermission } from '../../access';
import { builder } from '../../graphql/builder';
import { scanCalendar, thisWeek } from './activity';
import { riskiest, staleness } from './assets';
import {
  RemediationType,
  RiskyAssetType,
  ScanDayType,
  StalenessType,
  TrendType,
  WeekType,
} from './graphql-types';
import { periodOf, shifted, STEPS, type Period } from './period';
import { remediationIn } from './remediation';
import { trendOf } from './trend';

const StepType = builder.enumType('PostureStep', { values: STEPS });

const PostureType = builder.objectRef<Period>('Posture').implement({
  description: 'Days are whole days in UTC, written as 2024-04-24. Only the parts asked for are worked out.',
  fields: (t) => ({
    from: t.exposeString('start'),
    to: t.string({ description: 'The last day.', resolve: ({ end }) => shifted(end, -1) }),
    step: t.expose('step', { type: StepType, description: "The length of the trend's steps." }),
    remediation: t.field({
      type: RemediationType,
      resolve: (period, _, context) => remediationIn(context, period),
    }),
    trend: t.field({ type: TrendType, resolve: (period, _, context) => trendOf(context, period) }),
    scanCalendar: t.field({
      type: [ScanDayType],
      description: 'The days of the period that had a scan.',
      resolve: (period, _, context) => scanCalendar(context, period),
    }),
    thisWeek: t.field({
      type: WeekType,
      description: 'The last seven days, whatever the period.',
      resolve: (_period, _, context) => thisWeek(context),
    }),
    riskiestAssets: t.field({
      type: [RiskyAssetType],
      description: 'By their open tickets now: the most critical ones first, then high, then medium.',
      resolve: (_period, _, context) => riskiest(context),
    }),
    staleAssets: t.field({ type: StalenessType, resolve: (_period, _, context) => staleness(context) }),
  }),
});

builder.queryField('posture', (t) =>
  t.field({
    type: PostureType,
    args: {
      from: t.arg.string({ description: 'A date, or a time ago such as 30d or 1y. 90d by default.' }),
      to: t.arg.string({ description: 'The last day. Today by default.' }),
    },
    resolve(_root, { from, to }, { access }) {
      requirePermission(access, 'READ');
      return periodOf(from, to);
    },
  }),
);
