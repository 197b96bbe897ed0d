import { Field, Input, Radio, RadioGroup, Select, ToggleButton } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { INTERVAL_UNITS, type IntervalUnit } from '@/domain/monitor';
import { Row } from '@/ui/detail-frame';
import { type ScheduleDraft, WEEKDAYS } from './schedule-draft';

const KINDS = [
  ['interval', 'At an interval'],
  ['time', 'At a time of day'],
  ['cron', 'By a cron expression'],
] as const;

const MONDAY_FIRST = [1, 2, 3, 4, 5, 6, 0];

interface ScheduleFieldsProps {
  draft: ScheduleDraft;
  onChange: (part: Partial<ScheduleDraft>) => void;
}

function IntervalFields({ draft: { count, unit }, onChange }: ScheduleFieldsProps): ReactNode {
  return (
    <Row>
      <Field label="Every">
        <Input
          type="number"
          min={1}
          style={{ width: 96 }}
          value={count}
          onChange={(_event, { value }) => onChange({ count: value })}
        />
      </Field>
      <Field label="Unit">
        <Select value={unit} onChange={(_event, { value }) => onChange({ unit: value as IntervalUnit })}>
          {Object.keys(INTERVAL_UNITS).map((one) => (
            <option key={one} value={one}>
              {count === '1' ? one : `${one}s`}
            </option>
          ))}
        </Select>
      </Field>
    </Row>
  );
}

function Weekdays({ draft: { days }, onChange }: ScheduleFieldsProps): ReactNode {
  const toggle = (day: number): void => {
    const next = days.includes(day) ? days.filter((other) => other !== day) : [...days, day];
    if (next.length > 0) onChange({ days: next });
  };
  return (
    <div role="group" aria-label="Days">
      <Row gap={6}>
        {MONDAY_FIRST.map((day) => (
          <ToggleButton
            key={day}
            size="small"
            style={{ minWidth: 48 }}
            appearance={days.includes(day) ? 'primary' : 'secondary'}
            checked={days.includes(day)}
            onClick={() => toggle(day)}
          >
            {WEEKDAYS[day]}
          </ToggleButton>
        ))}
      </Row>
    </div>
  );
}

function ClockFields(props: ScheduleFieldsProps): ReactNode {
  const {
    draft: { kind, time, cron, timeZone },
    onChange,
  } = props;
  const zones = new Set(['UTC', ...Intl.supportedValuesOf('timeZone'), timeZone]);
  return (
    <>
      {kind === 'cron' && (
        <Field
          label="Cron expression"
          hint="Minute, hour, day of the month, month and weekday, as in 0 3 1 * *."
        >
          <Input
            spellCheck={false}
            value={cron}
            onChange={(_event, { value }) => onChange({ cron: value })}
          />
        </Field>
      )}
      <Row>
        {kind === 'time' && (
          <Field label="Time">
            <Input type="time" value={time} onChange={(_event, { value }) => onChange({ time: value })} />
          </Field>
        )}
        <Field label="Time zone">
          <Select value={timeZone} onChange={(_event, { value }) => onChange({ timeZone: value })}>
            {[...zones].map((zone) => (
              <option key={zone}>{zone}</option>
            ))}
          </Select>
        </Field>
      </Row>
      {kind === 'time' && <Weekdays {...props} />}
    </>
  );
}

export function ScheduleFields(props: ScheduleFieldsProps): ReactNode {
  const { draft, onChange } = props;
  return (
    <>
      <RadioGroup aria-label="Repeats" layout="horizontal" style={{ flexWrap: 'wrap' }} value={draft.kind}>
        {KINDS.map(([kind, label]) => (
          <Radio key={kind} value={kind} label={label} onChange={() => onChange({ kind })} />
        ))}
      </RadioGroup>
      {draft.kind === 'interval' ? <IntervalFields {...props} /> : <ClockFields {...props} />}
    </>
  );
}
