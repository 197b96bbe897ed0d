import { type ReactNode, useState } from 'react';
import { useGraphqlMutation } from '@/api/use-graphql';
import { RISK_RATINGS } from '@/domain/risk';
import { RISK_LOOKS } from '@/ui/chips/risk-chip';
import { Muted } from '@/ui/detail-frame';
import { FormDialog } from '@/ui/form-dialog';
import { CvssField, RatingField } from '../rating-fields';
import { type FindingDialogProps, TriageFinding } from './finding-queries';

export function RatingDialog({ finding, onClose }: FindingDialogProps): ReactNode {
  const [rating, setRating] = useState(finding.customRiskRating ?? undefined);
  const [cvss, setCvss] = useState(String(finding.customCvssV3Vector ?? finding.customCvssV3BaseScore ?? ''));
  const triage = useGraphqlMutation(TriageFinding, {
    quiet: true,
    success: 'Rating saved',
    onSuccess: onClose,
  });
  const customCvss = cvss.trim() || null;
  // Leaving the rating out lets the score set it, while null takes it back.
  const customRiskRating = rating ?? (customCvss ? undefined : null);
  return (
    <FormDialog
      title="Change rating"
      submitLabel="Save"
      width={520}
      pending={triage.isPending}
      error={triage.error}
      onSubmit={() => triage.mutate({ id: finding.id, triage: { customRiskRating, customCvss } })}
      onClose={onClose}
    >
      <Muted>The ticket’s priority and deadline follow this rating, and later scans keep it.</Muted>
      <RatingField
        ratings={RISK_RATINGS}
        none={customCvss ? 'From the CVSS score' : `As found: ${RISK_LOOKS[finding.riskRating].label}`}
        rating={rating}
        onChange={setRating}
      />
      <CvssField cvss={cvss} onChange={setCvss} />
    </FormDialog>
  );
}
