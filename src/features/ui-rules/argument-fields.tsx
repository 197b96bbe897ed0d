import { Field, Input } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { NamedValue } from '@/domain/credential';
import type { ArgumentDraft } from './draft';

interface ArgumentFieldsProps {
  rule: { name: string; args: ArgumentDraft[] };
  values: NamedValue[];
  onChange: (values: NamedValue[]) => void;
}

/** An empty field stands for the default. */
export function ArgumentFields({ rule, values, onChange }: ArgumentFieldsProps): ReactNode {
  const known = values.filter(({ name }) => rule.args.some((one) => one.name === name));
  return rule.args.map(({ name, description, defaultValue }) => (
    <Field key={name} label={`${rule.name}: ${name}`} hint={description} required={defaultValue === null}>
      <Input
        autoComplete="off"
        placeholder={defaultValue ?? undefined}
        value={values.find((one) => one.name === name)?.value ?? ''}
        onChange={(_event, { value }) =>
          onChange([...known.filter((one) => one.name !== name), { name, value }])
        }
      />
    </Field>
  ));
}
