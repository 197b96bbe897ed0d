import { Button, Checkbox, Field, Input, makeStyles, Select } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { Agent } from './agents';

const SOUNDS_SECRET = /token|secret|passw|key$|cookie|credential/i;

const useStyles = makeStyles({
  line: { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr) auto', gap: '8px' },
});

/** Empty text stands for the default. */
export interface TypedArgument {
  text: string;
  isSecret: boolean;
  /** The stored secret stays as it is. */
  isKept: boolean;
}

export function asStored({ use }: Agent, { name, type }: Agent['arguments'][number]): TypedArgument {
  const stored = use?.arguments.find((one) => one.name === name);
  const isSecret = stored?.isSecret ?? (type === 'string' && SOUNDS_SECRET.test(name));
  return { text: stored?.value ?? '', isSecret, isKept: stored?.isSecret ?? false };
}

interface ArgumentFieldProps {
  argument: Agent['arguments'][number];
  value: TypedArgument;
  onChange: (value: TypedArgument) => void;
}

export function ArgumentField({ argument, value, onChange }: ArgumentFieldProps): ReactNode {
  const styles = useStyles();
  const { name, type, description, defaultValue } = argument;
  const { text, isSecret, isKept } = value;
  const field = { label: name, hint: description, required: defaultValue === null };
  const typed = {
    value: text,
    onChange: (_event: unknown, data: { value: string }) => onChange({ ...value, text: data.value }),
  };
  if (type === 'boolean' && !isKept) {
    return (
      <Field {...field}>
        <Select {...typed}>
          <option value="">{defaultValue === null ? 'Choose' : `Default (${defaultValue})`}</option>
          <option>true</option>
          <option>false</option>
        </Select>
      </Field>
    );
  }
  return (
    <Field {...field}>
      {(control) => (
        <div className={styles.line}>
          <Input
            {...control}
            {...typed}
            disabled={isKept}
            type={isSecret ? 'password' : 'text'}
            autoComplete={isSecret ? 'new-password' : 'off'}
            placeholder={isKept ? 'A secret is stored' : (defaultValue ?? '')}
          />
          {isKept ? (
            <Button aria-label={`Replace ${name}`} onClick={() => onChange({ ...value, isKept: false })}>
              Replace
            </Button>
          ) : (
            <Checkbox
              id={`${control.id}-secret`}
              label="Secret"
              required={false}
              aria-label={`Keep ${name} secret`}
              checked={isSecret}
              onChange={() => onChange({ ...value, isSecret: !isSecret })}
            />
          )}
        </div>
      )}
    </Field>
  );
}
