import { EditRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { describeWindow } from '@/domain/scan-window';
import type { Action } from '@/ui/action';
import { ActionButton } from '@/ui/action-button';
import { Chip } from '@/ui/chips/chip';
import { Muted, Properties, Section } from '@/ui/detail-frame';
import type { Safety } from './detail-queries';
import { SafetyDialog } from './safety-dialog';

export function SafetySection({ assetId, safety }: { assetId: number; safety: Safety }): ReactNode {
  const [editing, setEditing] = useState(false);
  const { passiveOnly, windows, timeZone } = safety;
  const edit: Action = {
    label: 'Edit scan safety',
    icon: <EditRegular />,
    permission: 'WRITE',
    run: () => setEditing(true),
  };
  return (
    <Section title="Scan safety" controls={<ActionButton iconOnly size="small" action={edit} />}>
      <Properties
        values={{
          Checks: passiveOnly ? <Chip tone="blue">Passive only</Chip> : <Muted>Passive and active</Muted>,
          When:
            windows.length > 0 ? (
              windows.map((window, index) => <div key={index}>{describeWindow(window)}</div>)
            ) : (
              <Muted>At any time</Muted>
            ),
          'Time zone': windows.length > 0 && timeZone,
        }}
      />
      {editing && <SafetyDialog assetId={assetId} safety={safety} onClose={() => setEditing(false)} />}
    </Section>
  );
}
