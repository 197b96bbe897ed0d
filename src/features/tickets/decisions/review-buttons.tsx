import { Button, Field, Textarea } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useMe, usePermission } from '@/api/me';
import { useGraphqlMutation } from '@/api/use-graphql';
import { FormDialog } from '@/ui/form-dialog';
import { Notice } from '@/ui/notice';
import { type Decision, describeDecision } from './decision';

const ReviewDecision = graphql(`
  mutation ReviewDecision($id: Int!, $approve: Boolean!, $note: String) {
    reviewDecision(decisionId: $id, approve: $approve, note: $note) {
      decision {
        id
      }
    }
  }
`);

const OUTCOMES = { Approve: 'approved', Reject: 'rejected', Withdraw: 'withdrawn' };
type Verdict = keyof typeof OUTCOMES;

interface ReviewDialogProps {
  decision: Decision;
  verdict: Verdict;
  onClose: () => void;
}

function ReviewDialog({ decision, verdict, onClose }: ReviewDialogProps): ReactNode {
  const [note, setNote] = useState('');
  const review = useGraphqlMutation(ReviewDecision, {
    quiet: true,
    success: `Request ${OUTCOMES[verdict]}`,
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={`${verdict} this request?`}
      submitLabel={verdict}
      pending={review.isPending}
      error={review.error}
      onSubmit={() => review.mutate({ id: decision.id, approve: verdict === 'Approve', note })}
      onClose={onClose}
    >
      <Notice type="info">
        <b>{describeDecision(decision)}</b>
        <br />
        {decision.reason}
      </Notice>
      <Field label="Note" required={verdict === 'Reject'}>
        <Textarea resize="vertical" value={note} onChange={(_event, { value }) => setNote(value)} />
      </Field>
    </FormDialog>
  );
}

/** Nobody approves their own request. */
export function ReviewButtons({ decision }: { decision: Decision }): ReactNode {
  const [verdict, setVerdict] = useState<Verdict>();
  const verdicts: Verdict[] = decision.requester?.id === useMe()?.id ? ['Withdraw'] : ['Approve', 'Reject'];
  if (!usePermission('WRITE') || decision.state !== 'PENDING') return null;
  return (
    <div style={{ display: 'flex', gap: 6 }}>
      {verdicts.map((one) => (
        <Button
          key={one}
          size="small"
          appearance={one === 'Approve' ? 'primary' : undefined}
          onClick={() => setVerdict(one)}
        >
          {one}
        </Button>
      ))}
      {verdict && (
        <ReviewDialog decision={decision} verdict={verdict} onClose={() => setVerdict(undefined)} />
      )}
    </div>
  );
}
