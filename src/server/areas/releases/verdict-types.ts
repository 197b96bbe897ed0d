// The parts of a verdict that a share link shows too. A field that is added here is shown to visitors.
import type { GenericFieldRef } from '@pothos/core';
import type { AdditionKind } from '@/domain/release-policy';
import { REASON_KINDS, type Reason } from '@/domain/release-reasons';
import { MAX_VERDICT_ROWS, VERDICT_OUTCOMES, type Addition, type Gap } from '@/domain/release-verdict';
import { checkTitle } from '@/scan/check-title';
import { builder } from '../../graphql/builder';
import type { Verdict, VerdictFinding } from './service';

/** What fails the build comes first. */
export function listed<Row extends { blocking: boolean }>(rows: Row[]): Row[] {
  return rows.toSorted((a, b) => Number(b.blocking) - Number(a.blocking)).slice(0, MAX_VERDICT_ROWS);
}

export const CUT = `At most ${MAX_VERDICT_ROWS}, with those that fail the build first.`;

const OutcomeType = builder.enumType('VerdictOutcome', {
  description: 'PENDING: the scan has not ended. A scan that was stopped or failed is FAILED.',
  values: VERDICT_OUTCOMES,
});

const ReasonKindType = builder.enumType('VerdictReasonKind', { values: REASON_KINDS });

const ReasonType = builder.objectRef<Reason>('VerdictReason').implement({
  fields: (t) => ({
    kind: t.expose('kind', { type: ReasonKindType }),
    message: t.exposeString('message', { description: 'Plain text.' }),
  }),
});

const AdditionType = builder.objectRef<Addition>('VerdictAddition').implement({
  fields: (t) => ({
    name: t.exposeString('name'),
    detail: t.exposeString('detail', { nullable: true, description: 'What a tracker does.' }),
    approved: t.exposeBoolean('approved'),
    blocking: t.exposeBoolean('blocking', { description: 'It fails the build.' }),
  }),
});

const AdditionsType = builder.objectRef<Addition[]>('VerdictAdditions').implement({
  fields: (t) => ({
    count: t.int({ resolve: (all) => all.length }),
    additions: t.field({ type: [AdditionType], description: CUT, resolve: listed }),
  }),
});

const GapType = builder.objectRef<Gap>('VerdictGap').implement({
  description: 'A check that did not run, or ran in part.',
  fields: (t) => ({
    checkId: t.exposeString('checkId'),
    title: t.string({ resolve: checkTitle }),
    reason: t.exposeString('reason', { nullable: true }),
    blocking: t.exposeBoolean('blocking', { description: 'The policy requires it.' }),
  }),
});

export const VerdictSummary = builder.interfaceRef<Verdict>('VerdictSummary').implement({
  description: 'What members and visitors both read of a release verdict.',
  fields(t) {
    const additions = (kind: AdditionKind): GenericFieldRef =>
      t.field({
        type: AdditionsType,
        nullable: true,
        description: 'Null if the two builds could not be compared.',
        resolve: (verdict) => verdict.additions[kind],
      });
    return {
      passed: t.boolean({ resolve: ({ outcome }) => outcome === 'PASSED' }),
      outcome: t.expose('outcome', { type: OutcomeType }),
      reasons: t.expose('reasons', { type: [ReasonType], description: 'Empty exactly when it passed.' }),
      appName: t.exposeString('appName', { nullable: true }),
      version: t.exposeString('version', { nullable: true }),
      releasedVersion: t.string({
        nullable: true,
        description: 'The build that it is set against. With none, all is new.',
        resolve: ({ baseline }) => baseline?.label,
      }),
      scanProfile: t.string({ resolve: ({ scan }) => scan.profile }),
      scanTime: t.field({ type: 'DateTime', resolve: ({ scan }) => scan.createdTime }),
      newPermissions: additions('permission'),
      newTrackers: additions('tracker'),
      newHosts: additions('host'),
      backEndCount: t.int({
        description: 'The hosts in the inventory that the app names.',
        resolve: ({ backEnds }) => backEnds.length,
      }),
      unscannedBackEndCount: t.int({
        resolve: ({ backEnds }) => backEnds.filter(({ scannedTime }) => !scannedTime).length,
      }),
      checksNotRun: t.expose('gaps', { type: [GapType] }),
    };
  },
});

export const DismissalType = builder.enumType('VerdictDismissal', {
  values: ['EXCEPTION', 'FALSE_POSITIVE'] as const,
});

export const failingKnown = ({ knownFindings }: Verdict): VerdictFinding[] =>
  knownFindings.filter(({ blocking }) => blocking);
