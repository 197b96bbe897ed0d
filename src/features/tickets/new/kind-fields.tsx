import { Field, Input, makeStyles, Select, Textarea } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { TICKET_RATINGS } from '@/domain/remediation-policy';
import { PRIORITIES } from '@/domain/ticket';
import { PHONE } from '@/ui/theme';
import { useColleagues } from '../colleagues';
import { DayField } from '../day-field';
import { CvssField, RatingField } from '../rating-fields';
import type { DraftProps } from './draft';

const useStyles = makeStyles({
  pairs: {
    display: 'grid',
    gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
    alignItems: 'start',
    gap: '12px 16px',
    [PHONE]: { gridTemplateColumns: 'minmax(0, 1fr)' },
  },
});

export function TaskFields({ draft, onChange }: DraftProps): ReactNode {
  const colleagues = useColleagues();
  return (
    <div className={useStyles().pairs}>
      <RatingField
        ratings={TICKET_RATINGS}
        none="None"
        rating={draft.riskRating}
        onChange={(riskRating) => onChange({ riskRating })}
      />
      <Field label="Priority">
        <Select
          value={draft.priority ?? ''}
          onChange={(_event, { value }) => onChange({ priority: PRIORITIES.find((one) => one === value) })}
        >
          <option value="">By the policy</option>
          {PRIORITIES.map((priority) => (
            <option key={priority}>{priority}</option>
          ))}
        </Select>
      </Field>
      <Field label="Assignee">
        <Select
          value={draft.assignedEmail}
          onChange={(_event, { value }) => onChange({ assignedEmail: value })}
        >
          <option value="">Nobody</option>
          {colleagues.map(({ email, displayName }) => (
            <option key={email} value={email}>
              {displayName}
            </option>
          ))}
        </Select>
      </Field>
      <DayField
        label="Due date"
        hint="Without one, the patching policy sets it."
        day={draft.dueDay}
        onChange={(dueDay) => onChange({ dueDay })}
      />
    </div>
  );
}

export function FindingFields({ draft, problems, onChange }: DraftProps): ReactNode {
  return (
    <>
      <div className={useStyles().pairs}>
        <RatingField
          ratings={TICKET_RATINGS}
          none="Choose one"
          problem={problems.riskRating}
          rating={draft.riskRating}
          onChange={(riskRating) => onChange({ riskRating })}
        />
        <CvssField cvss={draft.cvss} onChange={(cvss) => onChange({ cvss })} />
        <Field label="Location" hint="A URL, a screen or a file.">
          <Input value={draft.location} onChange={(_event, { value }) => onChange({ location: value })} />
        </Field>
        <Field label="CWE" validationMessage={problems.cwe}>
          <Input
            placeholder="79, 352"
            value={draft.cwe}
            onChange={(_event, { value }) => onChange({ cwe: value })}
          />
        </Field>
      </div>
      <Field label="Steps to reproduce" hint="Plain text, kept as the finding’s evidence.">
        <Textarea
          rows={4}
          resize="vertical"
          value={draft.evidence}
          onChange={(_event, { value }) => onChange({ evidence: value })}
        />
      </Field>
      <Field label="How to fix it" hint="Markdown.">
        <Textarea
          rows={3}
          resize="vertical"
          value={draft.recommendation}
          onChange={(_event, { value }) => onChange({ recommendation: value })}
        />
      </Field>
    </>
  );
}
