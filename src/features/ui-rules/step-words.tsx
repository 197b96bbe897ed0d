import type { ReactNode } from 'react';
import { ACTION_LABELS, type UiAction } from '@/domain/ui-step';
import type { StepField } from '@/domain/ui-step-input';
import { Muted } from '@/ui/detail-frame';

type AnyStep = { action: string; optional?: boolean } & Partial<Record<StepField, string | null>>;

/** Such as: Type `{{login}}` into `label=Email`. */
export function StepWords({
  step: { action, url, selector, value, text, key, optional },
}: {
  step: AnyStep;
}): ReactNode {
  const what = url ?? value ?? text ?? key;
  return (
    <span style={{ overflowWrap: 'anywhere' }}>
      {ACTION_LABELS[action as UiAction]} {what && <code>{what}</code>}
      {what && selector && (action === 'fill' ? ' into ' : ' in ')}
      {selector && <code>{selector}</code>} {optional && <Muted>(optional)</Muted>}
    </span>
  );
}
