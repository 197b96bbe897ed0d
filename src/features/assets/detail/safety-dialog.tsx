import { Button, Checkbox, Field, Input, Select, ToggleButton } from '@fluentui/react-components';
import { AddRegular, DismissRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphqlMutation } from '@/api/use-graphql';
import { dayLabel, MAX_WINDOWS, type ScanWindow, WEEKDAYS } from '@/domain/scan-window';
import { ActionButton } from '@/ui/action-button';
import { Muted, Row, Section } from '@/ui/detail-frame';
import { FormDialog } from '@/ui/form-dialog';
import type { Safety } from './detail-queries';

const UpdateSafety = graphql(`
  mutation UpdateScanSafety(
    $assetId: Int!
    $passiveOnly: Boolean
    $timeZone: String
    $windows: [ScanWindowInput!]
  ) {
    updateScanSafety(assetId: $assetId, passiveOnly: $passiveOnly, timeZone: $timeZone, windows: $windows) {
      safety {
        passiveOnly
      }
    }
  }
`);

const NIGHTS: ScanWindow = { days: [...WEEKDAYS], start: '22:00', end: '06:00' };

interface WindowFieldsProps {
  title: string;
  window: ScanWindow;
  /** Without a window, it is removed. */
  onChange: (window?: ScanWindow) => void;
}

function WindowFields({ title, window, onChange }: WindowFieldsProps): ReactNode {
  const { days, start, end } = window;
  const remove = { label: `Remove ${title.toLowerCase()}`, icon: <DismissRegular />, run: () => onChange() };
  return (
    <Section title={title} controls={<ActionButton iconOnly size="small" action={remove} />}>
      <Row gap={6}>
        {WEEKDAYS.map((day) => (
          <ToggleButton
            key={day}
            size="small"
            style={{ minWidth: 48 }}
            appearance={days.includes(day) ? 'primary' : 'secondary'}
            checked={days.includes(day)}
            onClick={() =>
              onChange({ ...window, days: WEEKDAYS.filter((one) => days.includes(one) !== (one === day)) })
            }
          >
            {dayLabel(day)}
          </ToggleButton>
        ))}
      </Row>
      <Row>
        <Field label="From">
          <Input
            type="time"
            value={start}
            onChange={(_event, { value }) => onChange({ ...window, start: value })}
          />
        </Field>
        <Field label={end <= start ? 'Until, on the next day' : 'Until'}>
          <Input
            type="time"
            value={end}
            onChange={(_event, { value }) => onChange({ ...window, end: value })}
          />
        </Field>
      </Row>
    </Section>
  );
}

interface SafetyDialogProps {
  assetId: number;
  safety: Safety;
  onClose: () => void;
}

export function SafetyDialog({ assetId, safety, onClose }: SafetyDialogProps): ReactNode {
  const [passiveOnly, setPassiveOnly] = useState(safety.passiveOnly);
  const [windows, setWindows] = useState<ScanWindow[]>(safety.windows);
  const [timeZone, setTimeZone] = useState(
    safety.windows.length > 0 ? safety.timeZone : Intl.DateTimeFormat().resolvedOptions().timeZone,
  );
  const save = useGraphqlMutation(UpdateSafety, {
    quiet: true,
    success: 'Scan safety saved',
    onSuccess: onClose,
  });
  const zones = new Set(['UTC', ...Intl.supportedValuesOf('timeZone'), timeZone]);
  return (
    <FormDialog
      title="Scan safety"
      submitLabel="Save"
      width={520}
      pending={save.isPending}
      error={save.error}
      onSubmit={() => save.mutate({ assetId, passiveOnly, timeZone, windows })}
      onClose={onClose}
    >
      <Field hint="It gets only the requests of an ordinary visitor: no probe, no port sweep, no guess at a path.">
        <Checkbox label="Passive only" checked={passiveOnly} onChange={() => setPassiveOnly(!passiveOnly)} />
      </Field>
      <Muted>
        {windows.length > 0
          ? 'A scan waits for a window to open, and is cut off when it closes.'
          : 'With no scan window, it may be scanned at any time.'}
      </Muted>
      {windows.map((window, index) => (
        <WindowFields
          key={index}
          title={`Window ${index + 1}`}
          window={window}
          onChange={(changed) => setWindows(windows.toSpliced(index, 1, ...(changed ? [changed] : [])))}
        />
      ))}
      <Row>
        <Button
          icon={<AddRegular />}
          disabled={windows.length >= MAX_WINDOWS}
          onClick={() => setWindows([...windows, NIGHTS])}
        >
          Add a scan window
        </Button>
      </Row>
      {windows.length > 0 && (
        <Field label="Time zone">
          <Select value={timeZone} onChange={(_event, { value }) => setTimeZone(value)}>
            {[...zones].map((zone) => (
              <option key={zone}>{zone}</option>
            ))}
          </Select>
        </Field>
      )}
    </FormDialog>
  );
}
