import { Button, Field, Input } from '@fluentui/react-components';
import { AddRegular, DismissRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { UI_RULE_LIMITS } from '@/domain/ui-rule';
import type { RuleProblem } from '@/domain/ui-rule-input';
import { Muted, Row } from '@/ui/detail-frame';
import type { ArgumentDraft } from './draft';
import { useRowStyles } from './row-styles';

const FIELDS = [
  ['name', 'Name'],
  ['defaultValue', 'Default'],
  ['description', 'Description'],
] as const;

interface ArgumentEditorProps {
  args: ArgumentDraft[];
  problems: RuleProblem[];
  onChange: (args: ArgumentDraft[]) => void;
}

export function ArgumentEditor({ args, problems, onChange }: ArgumentEditorProps): ReactNode {
  const styles = useRowStyles();
  const problemAt = (index: number): string | undefined =>
    problems.find((one) => one.at === 'argument' && one.index === index)?.message;
  return (
    <>
      <Muted>
        A step names one as {'{{name}}'}, and each scan gives its value. Every member can read the values, so
        they are no place for a secret.
      </Muted>
      {args.map((argument, index) => (
        <div key={index} className={styles.row}>
          {FIELDS.map(([field, label]) => (
            <Field
              key={field}
              className={styles.field}
              validationMessage={field === 'name' ? problemAt(index) : undefined}
            >
              <Input
                aria-label={`${label} of argument ${index + 1}`}
                placeholder={field === 'name' ? label : `${label} (optional)`}
                autoComplete="off"
                value={argument[field] ?? ''}
                onChange={(_event, { value }) => onChange(args.with(index, { ...argument, [field]: value }))}
              />
            </Field>
          ))}
          <Button
            appearance="subtle"
            icon={<DismissRegular />}
            aria-label={`Remove argument ${index + 1}`}
            onClick={() => onChange(args.toSpliced(index, 1))}
          />
        </div>
      ))}
      <Row>
        <Button
          icon={<AddRegular />}
          disabledFocusable={args.length >= UI_RULE_LIMITS.args}
          onClick={() => onChange([...args, { name: '', description: null, defaultValue: null }])}
        >
          Add an argument
        </Button>
      </Row>
    </>
  );
}
