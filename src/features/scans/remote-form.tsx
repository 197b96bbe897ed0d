// What the forms for sites and for networks share.
import {
  Accordion,
  AccordionHeader,
  AccordionItem,
  AccordionPanel,
  Checkbox,
  Field,
  Input,
  Textarea,
} from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { messageOf, Refusal } from '@/domain/errors';
import { Stack } from '@/ui/detail-frame';
import { ScanForm, type ScanFormProps, type ScanSettings } from './scan-form';

interface TextFieldProps {
  label: string;
  hint: string;
  placeholder?: string;
  /** With it, the field takes several lines. */
  rows?: number;
  value: string;
  onChange: (text: string) => void;
}

export function TextField({ label, hint, rows, onChange, ...rest }: TextFieldProps): ReactNode {
  const common = { ...rest, spellCheck: false, autoComplete: 'off' };
  return (
    <Field label={label} hint={hint}>
      {rows ? (
        <Textarea
          {...common}
          rows={rows}
          resize="vertical"
          onChange={(_event, { value }) => onChange(value)}
        />
      ) : (
        <Input {...common} onChange={(_event, { value }) => onChange(value)} />
      )}
    </Field>
  );
}

/** The texts of a form, and a function that ties a field to one of them. */
export function useTexts<Name extends string>(
  initial: Record<Name, string>,
): [Record<Name, string>, (name: Name) => Pick<TextFieldProps, 'value' | 'onChange'>] {
  const [texts, setTexts] = useState(initial);
  return [
    texts,
    (name) => ({
      value: texts[name],
      onChange: (text) => setTexts((latest) => ({ ...latest, [name]: text })),
    }),
  ];
}

export function wholeNumber(what: string, typed: string): number | undefined {
  const digits = typed.trim().replace(/[,\s](?=\d{3}(\D|$))/g, '');
  if (!/^\d{0,9}$/.test(digits)) throw new Refusal(`${what} must be a whole number.`);
  return digits ? Number(digits) : undefined;
}

export function MoreOptions({ children }: { children: ReactNode }): ReactNode {
  return (
    <Accordion collapsible>
      <AccordionItem value="options">
        <AccordionHeader button={{ style: { paddingLeft: 0 } }}>More options</AccordionHeader>
        <AccordionPanel style={{ margin: 0 }}>
          <Stack gap={12}>{children}</Stack>
        </AccordionPanel>
      </AccordionItem>
    </Accordion>
  );
}

export function ExcludedHostsField(props: Pick<TextFieldProps, 'value' | 'onChange'>): ReactNode {
  return (
    <TextField
      {...props}
      label="Excluded hosts"
      hint="Names, *.names, addresses and ranges that must see no connection. The organisation's exclusions always apply."
      rows={2}
    />
  );
}

interface RemoteFormProps extends Omit<ScanFormProps, 'closing'> {
  /** Such as "sites". */
  targets: string;
}

/** It starts no scan without the statement of authority. `onSubmit` may throw a refusal. */
export function RemoteForm({ targets, error, onSubmit, ...rest }: RemoteFormProps): ReactNode {
  const [authorised, setAuthorised] = useState(false);
  const [problem, setProblem] = useState<string>();
  const submit = (settings: ScanSettings): void => {
    setProblem(authorised ? undefined : `Confirm that you are authorised to test these ${targets}.`);
    try {
      if (authorised) onSubmit(settings);
    } catch (refusal) {
      setProblem(messageOf(refusal));
    }
  };
  return (
    <ScanForm
      {...rest}
      error={problem ?? error}
      onSubmit={submit}
      closing={
        <Checkbox
          label={`I own these ${targets}, or their owner has authorised me to test them`}
          checked={authorised}
          onChange={() => {
            setAuthorised(!authorised);
            setProblem(undefined);
          }}
        />
      }
    />
  );
}
