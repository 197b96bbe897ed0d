import { Field, Textarea } from '@fluentui/react-components';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import { daysAfter } from '@/domain/remediation-policy';
import type { Dismissal } from '@/domain/ticket';
import { dayOf } from '@/domain/time-zone';
import { RISK_LOOKS } from '@/ui/chips/risk-chip';
import { FormDialog } from '@/ui/form-dialog';
import { Notice } from '@/ui/notice';
import { DayField } from './day-field';
import { endOfDay } from './days';

const TermsQuery = graphql(`
  query DismissalTerms {
    remediationPolicy {
      approvalRating
      exceptionDays
    }
  }
`);

export interface Grounds {
  status: Dismissal;
  reason: string;
  exceptionEndTime: string | null;
}

interface DismissDialogProps {
  status: Dismissal;
  /** Such as "3 tickets". */
  subject: string;
  /** If it rejects, the dialog stays open and shows why. */
  onDismiss: (grounds: Grounds) => Promise<unknown>;
  onClose: () => void;
}

export function DismissDialog({ status, subject, onDismiss, onClose }: DismissDialogProps): ReactNode {
  const policy = useGraphql(TermsQuery, {}).data?.remediationPolicy;
  const [reason, setReason] = useState('');
  const [chosenDay, setChosenDay] = useState<string>();
  const dismissal = useMutation({ mutationFn: onDismiss, onSuccess: onClose, meta: { quiet: true } });
  const isException = status === 'EXCEPTION';
  const day = chosenDay ?? (policy ? dayOf(daysAfter(new Date(), policy.exceptionDays)) : '');
  return (
    <FormDialog
      title={isException ? `Make an exception for ${subject}` : `Mark ${subject} as false positive`}
      submitLabel={isException ? 'Make exception' : 'Mark false positive'}
      pending={dismissal.isPending}
      error={dismissal.error}
      onSubmit={() =>
        dismissal.mutate({ status, reason, exceptionEndTime: isException ? endOfDay(day) : null })
      }
      onClose={onClose}
    >
      <Field label="Reason" required hint="It is kept in the register, and holds for later scans and builds.">
        <Textarea
          rows={4}
          resize="vertical"
          value={reason}
          onChange={(_event, { value }) => setReason(value)}
        />
      </Field>
      {isException && (
        <DayField
          label="Ends on"
          hint="After that day the ticket reopens."
          day={day}
          onChange={setChosenDay}
        />
      )}
      {policy?.approvalRating && (
        <Notice type="info">
          For a rating of {RISK_LOOKS[policy.approvalRating].label} or worse, this takes effect once a second
          person approves it.
        </Notice>
      )}
    </FormDialog>
  );
}
