import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { dayOf } from '@/domain/time-zone';
import { FormDialog } from '@/ui/form-dialog';
import { DayField } from './day-field';
import { endOfDay, startOfDay } from './days';
import type { TicketChange } from './ticket-queries';

const FIELDS = [
  { name: 'startTime', label: 'Start', hint: 'When the work is planned to begin.', timeOf: startOfDay },
  { name: 'endTime', label: 'End', hint: 'When it is planned to be done.', timeOf: endOfDay },
  {
    name: 'customDueDate',
    label: 'Custom due date',
    hint: "In place of the patching policy's deadline.",
    timeOf: endOfDay,
  },
] as const;

type Dates = Partial<Record<(typeof FIELDS)[number]['name'], string | null>>;

interface DatesDialogProps {
  title: string;
  dates: Dates;
  onSave: (change: TicketChange) => Promise<unknown>;
  onClose: () => void;
}

/** Saves only the dates that were touched, so a colleague's change to another one stands. */
export function DatesDialog({ title, dates, onSave, onClose }: DatesDialogProps): ReactNode {
  const [change, setChange] = useState<Dates>({});
  const save = useMutation({ mutationFn: onSave, onSuccess: onClose, meta: { quiet: true } });
  const shown = { ...dates, ...change };
  return (
    <FormDialog
      title={title}
      submitLabel="Save"
      width={400}
      pending={save.isPending}
      error={save.error}
      onSubmit={() => save.mutate(change)}
      onClose={onClose}
    >
      {FIELDS.map(({ name, label, hint, timeOf }) => (
        <DayField
          key={name}
          label={label}
          hint={hint}
          day={shown[name] ? dayOf(new Date(shown[name])) : ''}
          onChange={(day) => setChange({ ...change, [name]: timeOf(day) })}
        />
      ))}
    </FormDialog>
  );
}
