import { Field, Input } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { CopyButton } from './copy-button';

interface CopyFieldProps {
  label: string;
  value: string;
  hint?: string;
  autoFocus?: boolean;
}

/** A value that is to be pasted elsewhere. The focus selects it, for a browser that allows no copy button. */
export function CopyField({ label, value, hint, autoFocus }: CopyFieldProps): ReactNode {
  return (
    <Field label={label} hint={hint}>
      <Input
        readOnly
        autoFocus={autoFocus}
        value={value}
        onFocus={({ target }) => target.select()}
        contentAfter={<CopyButton text={value} />}
      />
    </Field>
  );
}
