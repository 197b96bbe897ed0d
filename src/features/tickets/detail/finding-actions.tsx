import { type ReactNode, useState } from 'react';
import { usePermission } from '@/api/me';
import { useGraphqlMutation } from '@/api/use-graphql';
import { type Dismissal, isDismissal, MANUAL_SOURCE } from '@/domain/ticket';
import type { Action } from '@/ui/action';
import { ActionButton } from '@/ui/action-button';
import { Row } from '@/ui/detail-frame';
import { announceIfRequest } from '../announce-request';
import { DismissDialog } from '../dismiss-dialog';
import { type Finding, TriageFinding } from './finding-queries';
import { RatingDialog } from './rating-dialog';
import { RetestDialog } from './retest-dialog';

export function FindingActions({ finding }: { finding: Finding }): ReactNode {
  const { id, source, status } = finding;
  const [dialog, setDialog] = useState<Dismissal | 'rating' | 'retest'>();
  const triage = useGraphqlMutation(TriageFinding, {
    quiet: dialog !== undefined,
    onSuccess: (result, asked) =>
      announceIfRequest(asked.triage.status, result.triageVulnerability.vulnerability.status),
  });
  if (!usePermission('WRITE')) return null;
  const actions: Action[] = [
    ...(source === MANUAL_SOURCE ? [{ label: 'Record retest', run: () => setDialog('retest') }] : []),
    { label: 'Change rating', run: () => setDialog('rating') },
    ...(isDismissal(status)
      ? [{ label: 'Take the dismissal back', run: () => triage.mutate({ id, triage: { status: 'OPEN' } }) }]
      : [
          { label: 'False positive', run: () => setDialog('FALSE_POSITIVE') },
          { label: 'Exception', run: () => setDialog('EXCEPTION') },
        ]),
  ];
  const close = (): void => setDialog(undefined);
  return (
    <Row>
      {actions.map((action) => (
        <ActionButton key={action.label} size="small" action={action} />
      ))}
      {dialog === 'rating' && <RatingDialog finding={finding} onClose={close} />}
      {dialog === 'retest' && <RetestDialog finding={finding} onClose={close} />}
      {(dialog === 'EXCEPTION' || dialog === 'FALSE_POSITIVE') && (
        <DismissDialog
          status={dialog}
          subject="this finding"
          onDismiss={(grounds) => triage.mutateAsync({ id, triage: grounds })}
          onClose={close}
        />
      )}
    </Row>
  );
}
