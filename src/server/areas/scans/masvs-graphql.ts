import { catalogue } from '@/checks/catalogue';
import type { CaptureFindings } from '@/domain/capture';
import {
  assessMasvs,
  CHECK_RESULTS,
  CONTROL_STATUSES,
  type MasvsCheck,
  type MasvsControl,
  type MasvsGroup,
} from '@/domain/masvs';
import { isDeviceGap } from '@/domain/coverage-summary';
import { isAppScan } from '@/domain/scan';
import { builder } from '../../graphql/builder';
import { RiskRatingType } from '../../graphql/common';
import { groupsOfScans } from './finding-store';
import { ScanType } from './graphql-types';
import { coverageOfScan } from './scope-store';
import { findingsOfCaptures } from './traffic/capture-findings';

type CaptureProblem = CaptureFindings['problems'][number] & { scanId: number; capture: string };
type Control = MasvsControl & { captured: CaptureProblem[] };

const StatusType = builder.enumType('MasvsStatus', { values: CONTROL_STATUSES });
const ResultType = builder.enumType('MasvsCheckResult', {
  description: 'An INFORMATIVE check, such as an inventory, neither passes nor fails a control.',
  values: CHECK_RESULTS,
});

const CheckType = builder.objectRef<MasvsCheck>('MasvsCheck').implement({
  fields: (t) => ({
    checkId: t.exposeString('checkId'),
    title: t.exposeString('title'),
    result: t.expose('result', { type: ResultType }),
    reason: t.exposeString('reason', {
      nullable: true,
      description: 'Why it did not run in full, or apply.',
    }),
    riskRating: t.expose('risk', { type: RiskRatingType, nullable: true }),
    findingCount: t.exposeInt('findingCount', { description: 'Less the false positives.' }),
  }),
});

const CaptureProblemType = builder.objectRef<CaptureProblem>('MasvsCaptureProblem').implement({
  fields: (t) => ({
    scanId: t.exposeInt('scanId', { description: "The capture's own scan." }),
    capture: t.exposeString('capture', { description: "That scan's title." }),
    checkId: t.exposeString('checkId'),
    title: t.exposeString('title'),
    riskRating: t.expose('risk', { type: RiskRatingType }),
    findingCount: t.exposeInt('count', { description: 'Less the false positives.' }),
  }),
});

const ControlType = builder.objectRef<Control>('MasvsControl').implement({
  fields: (t) => ({
    id: t.exposeString('id'),
    title: t.exposeString('title'),
    status: t.expose('status', { type: StatusType }),
    partial: t.exposeBoolean('partial', {
      description: 'It failed or passed, but some of its checks could not examine everything.',
    }),
    checks: t.expose('checks', { type: [CheckType] }),
    captured: t.expose('captured', {
      type: [CaptureProblemType],
      description: "What the scan's captures found. It has no part in the status.",
    }),
  }),
});

const GroupType = builder
  .objectRef<Omit<MasvsGroup, 'controls'> & { controls: Control[] }>('MasvsGroup')
  .implement({
    fields: (t) => ({
      id: t.exposeString('id'),
      title: t.exposeString('title'),
      controls: t.expose('controls', { type: [ControlType] }),
    }),
  });

const cites = (checkId: string, controlId: string): boolean =>
  catalogue.some(({ id, standards }) => id === checkId && standards.includes(controlId));

builder.objectField(ScanType, 'masvs', (t) =>
  t.field({
    type: [GroupType],
    nullable: true,
    description: 'How a finished scan of an app stands against OWASP MASVS 2.1.',
    async resolve({ id, type, progress }, _, context) {
      const [part] = isAppScan(type) && progress === 'done' ? await coverageOfScan(context, id) : [];
      if (!part) return null;
      const tallies = (await groupsOfScans(context, [id]))
        .map((group) => ({ ...group, count: group.count - group.falsePositives }))
        .filter(({ count }) => count > 0);
      // The checks of a run count only where a device let them run.
      const ran = new Set(
        part.coverage
          .filter((one) => one.outcome === 'found' || !isDeviceGap(one))
          .map(({ checkId }) => checkId),
      );
      const checks = catalogue.filter(
        (check) => check.kind === type || check.kind === 'mobile' || ran.has(check.id),
      );
      const captured = (await findingsOfCaptures(context, id)).flatMap(({ scanId, title, problems }) =>
        problems.map((problem) => ({ ...problem, scanId, capture: title })),
      );
      return assessMasvs(checks, part.coverage, tallies).map((group) => ({
        ...group,
        controls: group.controls.map((control) => ({
          ...control,
          captured: captured.filter(({ checkId }) => cites(checkId, control.id)),
        })),
      }));
    },
  }),
);
