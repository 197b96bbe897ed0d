import { Button, Input, makeStyles, Select } from '@fluentui/react-components';
import { AddRegular, DismissRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import type { UiAction } from '@/domain/ui-step';
import { STEP_FIELDS } from '@/domain/ui-step-input';

export type TypedRow = Record<string, string>;

const PLACEHOLDERS: Record<string, string> = {
  name: 'Name',
  value: 'Value',
  url: 'URL',
  selector: 'CSS selector',
  text: 'Text on the page',
  key: 'Key, such as Enter',
};

const useStyles = makeStyles({
  rows: { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: '6px', justifyItems: 'start' },
  row: { display: 'flex', gap: '6px', width: '100%' },
  remove: { flexShrink: 0 },
  input: { flex: 1, minWidth: 0 },
});

export const newRow = (noun: string): TypedRow => (noun === 'step' ? { action: 'open' } : {});

interface RowsFieldProps {
  noun: string;
  rows: TypedRow[];
  onChange: (rows: TypedRow[]) => void;
}

/** Names with their values, or the steps of a script. */
export function RowsField({ noun, rows, onChange }: RowsFieldProps): ReactNode {
  const styles = useStyles();
  return (
    <div className={styles.rows}>
      {rows.map((row, index) => {
        const of = `of ${noun} ${index + 1}`;
        const set = (change: TypedRow): void => onChange(rows.with(index, { ...row, ...change }));
        const fields = row.action ? STEP_FIELDS[row.action as UiAction] : ['name', 'value'];
        return (
          <div key={index} className={styles.row}>
            {row.action && (
              <Select
                aria-label={`Action ${of}`}
                value={row.action}
                onChange={(_event, { value }) => set({ action: value })}
              >
                {Object.keys(STEP_FIELDS).map((action) => (
                  <option key={action}>{action}</option>
                ))}
              </Select>
            )}
            {fields.map((field) => (
              <Input
                key={field}
                className={styles.input}
                aria-label={`${PLACEHOLDERS[field]} ${of}`}
                placeholder={PLACEHOLDERS[field]}
                autoComplete="off"
                value={row[field] ?? ''}
                onChange={(_event, { value }) => set({ [field]: value })}
              />
            ))}
            <Button
              appearance="subtle"
              className={styles.remove}
              icon={<DismissRegular />}
              aria-label={`Remove ${noun} ${index + 1}`}
              onClick={() => onChange(rows.toSpliced(index, 1))}
            />
          </div>
        );
      })}
      <Button size="small" icon={<AddRegular />} onClick={() => onChange([...rows, newRow(noun)])}>
        Add a {noun}
      </Button>
    </div>
  );
}
