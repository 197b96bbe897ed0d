import { makeStyles, mergeClasses, ToggleButton, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { withFilter } from '@/domain/filter';
import { Row } from '@/ui/detail-frame';
import type { FieldProps } from './search-area-props';

const useStyles = makeStyles({
  field: { minWidth: 0, margin: 0, padding: 0, border: 'none' },
  wide: { gridColumn: '1 / -1' },
  legend: { padding: '0 0 6px', fontSize: tokens.fontSizeBase200 },
  hint: { paddingTop: '4px', fontSize: tokens.fontSizeBase200, color: tokens.colorNeutralForeground3 },
  choice: { minWidth: 0 },
  excluded: { textDecorationLine: 'line-through' },
});

/** A field whose few values are all known, or a flag, as a row of toggles. */
export function ChoiceField({ field, draft, onChange }: FieldProps): ReactNode {
  const styles = useStyles();
  const find = (name: string, value: string): unknown =>
    draft.filters.find((filter) => filter.name === name && filter.value === value);
  const toggle = (value: string): void => {
    const present = find(field.name, value);
    const filters = present
      ? draft.filters.filter((filter) => filter !== present)
      : withFilter(draft.filters, { name: field.name, value }, [field]);
    onChange({ ...draft, filters });
  };
  return (
    <fieldset className={mergeClasses(styles.field, field.options && styles.wide)}>
      {field.options && <legend className={styles.legend}>{field.label}</legend>}
      <Row gap={6}>
        {(field.options ?? [{ value: '', label: field.label }]).map(({ value, label }) => {
          const checked = Boolean(find(field.name, value));
          return (
            <ToggleButton
              key={value}
              size="small"
              appearance={checked ? 'primary' : 'secondary'}
              className={mergeClasses(
                styles.choice,
                Boolean(find(`!${field.name}`, value)) && styles.excluded,
              )}
              checked={checked}
              onClick={() => toggle(value)}
            >
              {label}
            </ToggleButton>
          );
        })}
      </Row>
      {field.hint && <div className={styles.hint}>{field.hint}</div>}
    </fieldset>
  );
}
