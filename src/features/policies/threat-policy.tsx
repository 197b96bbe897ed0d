import { Field, Input, Radio, RadioGroup } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { PRIORITIES, type Priority } from '@/domain/ticket';
import { PolicyCard } from './policy-card';

const NONE = 'none';

interface FloorProps {
  label: string;
  hint: string;
  value: Priority | null;
  onChange: (value: Priority | null) => void;
}

function Floor({ label, hint, value, onChange }: FloorProps): ReactNode {
  return (
    <Field label={label} hint={hint}>
      <RadioGroup
        layout="horizontal"
        style={{ flexWrap: 'wrap' }}
        value={value === null || value === 'P3' ? NONE : value}
        onChange={(_event, chosen) => onChange(PRIORITIES.find((one) => one === chosen.value) ?? null)}
      >
        {PRIORITIES.slice(0, -1).map((priority) => (
          <Radio key={priority} value={priority} label={`At least ${priority}`} />
        ))}
        <Radio value={NONE} label="Do not raise" />
      </RadioGroup>
    </Field>
  );
}

function scoreOf(percent: string): number | undefined {
  const value = Number(percent.replace('%', '').replace(',', '.'));
  return value > 0 && value <= 100 ? Number((value / 100).toPrecision(10)) : undefined;
}

export function ThreatPolicy(): ReactNode {
  return (
    <PolicyCard
      title="Priority by threat"
      effect="Open tickets follow, unless a person chose their priority."
      draftOf={({ exploitedPriority, likelyPriority, likelyEpss }) => ({
        exploitedPriority,
        likelyPriority,
        percent: String(Number((likelyEpss * 100).toPrecision(10))),
      })}
      changeOf={({ percent, ...floors }) => {
        const likelyEpss = scoreOf(percent);
        return likelyEpss ? { ...floors, likelyEpss } : undefined;
      }}
    >
      {({ exploitedPriority, likelyPriority, percent }, edit) => (
        <>
          <Floor
            label="Known to be exploited"
            hint="CISA's KEV catalogue lists one of the ticket's flaws."
            value={exploitedPriority}
            onChange={(value) => edit({ exploitedPriority: value })}
          />
          <Floor
            label="Likely to be exploited"
            hint="One of its flaws reaches the EPSS score below."
            value={likelyPriority}
            onChange={(value) => edit({ likelyPriority: value })}
          />
          <Field
            label="EPSS score that counts as likely"
            validationMessage={scoreOf(percent) ? undefined : 'Give a number above 0, up to 100.'}
          >
            <Input
              inputMode="decimal"
              contentAfter="%"
              style={{ width: 110 }}
              value={percent}
              onChange={(_event, { value }) => edit({ percent: value })}
            />
          </Field>
        </>
      )}
    </PolicyCard>
  );
}
