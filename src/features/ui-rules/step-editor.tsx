import { Button, Checkbox, Field, Input, Select } from '@fluentui/react-components';
import { AddRegular, ArrowDownRegular, ArrowUpRegular, DismissRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { UI_RULE_LIMITS, type UiPlatform } from '@/domain/ui-rule';
import { ACTION_LABELS, UI_ACTIONS, UI_KEYS, type UiAction } from '@/domain/ui-step';
import type { RuleProblem } from '@/domain/ui-rule-input';
import { STEP_FIELDS, type StepField } from '@/domain/ui-step-input';
import { Row } from '@/ui/detail-frame';
import { newStep, type StepDraft } from './draft';
import { useRowStyles } from './row-styles';

const NAMES: Record<StepField, string> = {
  url: 'URL',
  selector: 'Element',
  value: 'Value',
  text: 'Text',
  key: 'Key',
};

function exampleOf(field: StepField, action: UiAction, platform: UiPlatform): string | undefined {
  if (field === 'url') return platform === 'web' ? '/login' : 'shop://orders';
  if (field === 'text') return 'Text that must show';
  if (field === 'value') return action === 'fill' ? 'Text, or {{login}}' : 'The option';
  if (action === 'press') return 'In this element (optional)';
  return action === 'click' ? 'text=Log in' : 'label=Email';
}

interface StepEditorProps {
  steps: StepDraft[];
  platform: UiPlatform;
  problems: RuleProblem[];
  onChange: (steps: StepDraft[]) => void;
}

export function StepEditor({ steps, platform, problems, onChange }: StepEditorProps): ReactNode {
  const styles = useRowStyles();
  const [added, setAdded] = useState<number>();

  function add(): void {
    const step = newStep('click');
    setAdded(step.rowId);
    onChange([...steps, step]);
  }

  function rowOf(step: StepDraft, index: number): ReactNode {
    const number = index + 1;
    const set = (change: Partial<StepDraft>): void => onChange(steps.with(index, { ...step, ...change }));
    const moveTo = (place: number): void => onChange(steps.toSpliced(index, 1).toSpliced(place, 0, step));
    const problemAt = (field: StepField): string | undefined =>
      problems.find((one) => one.at === 'step' && one.index === index && one.field === field)?.message;
    return (
      <li key={step.rowId} className={styles.row}>
        <span className={styles.number}>{number}</span>
        <Select
          className={styles.action}
          aria-label={`Action of step ${number}`}
          autoFocus={step.rowId === added}
          value={step.action}
          onChange={(_event, { value }) => set({ action: value as UiAction })}
        >
          {UI_ACTIONS.map((action) => (
            <option key={action} value={action}>
              {ACTION_LABELS[action]}
            </option>
          ))}
        </Select>
        {STEP_FIELDS[step.action].map((field) => {
          const control = {
            'aria-label': `${NAMES[field]} of step ${number}`,
            value: step[field] ?? '',
            onChange: (_event: unknown, { value }: { value: string }) => set({ [field]: value }),
          };
          return (
            <Field key={field} className={styles.field} validationMessage={problemAt(field)}>
              {field === 'key' ? (
                <Select {...control}>
                  {UI_KEYS.map((key) => (
                    <option key={key}>{key}</option>
                  ))}
                </Select>
              ) : (
                <Input
                  {...control}
                  placeholder={exampleOf(field, step.action, platform)}
                  autoComplete="off"
                  spellCheck={false}
                />
              )}
            </Field>
          );
        })}
        <div className={styles.tools}>
          <Checkbox
            label="Optional"
            aria-label={`Optional: step ${number}`}
            checked={step.optional ?? false}
            onChange={() => set({ optional: !step.optional })}
          />
          <Button
            appearance="subtle"
            icon={<ArrowUpRegular />}
            aria-label={`Move step ${number} up`}
            disabledFocusable={index === 0}
            onClick={() => moveTo(index - 1)}
          />
          <Button
            appearance="subtle"
            icon={<ArrowDownRegular />}
            aria-label={`Move step ${number} down`}
            disabledFocusable={number === steps.length}
            onClick={() => moveTo(index + 1)}
          />
          <Button
            appearance="subtle"
            icon={<DismissRegular />}
            aria-label={`Remove step ${number}`}
            onClick={() => onChange(steps.toSpliced(index, 1))}
          />
        </div>
      </li>
    );
  }

  return (
    <>
      <ol className={styles.list}>{steps.map(rowOf)}</ol>
      <Row>
        <Button icon={<AddRegular />} disabledFocusable={steps.length >= UI_RULE_LIMITS.steps} onClick={add}>
          Add a step
        </Button>
      </Row>
    </>
  );
}
