import { tokens } from '@fluentui/react-components';
import { ArrowTurnDownRightRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';

const INDENT = 20;

interface TreeNameProps {
  item: { name: string; depth: number; parent?: { name: string } | null };
}

export function TreeName({ item: { name, depth, parent } }: TreeNameProps): ReactNode {
  return (
    <span style={{ paddingLeft: Math.max(0, depth - 1) * INDENT }}>
      {depth > 0 && (
        <ArrowTurnDownRightRegular color={tokens.colorNeutralForeground3} style={{ marginRight: 7 }} />
      )}
      {name}
      {parent && <span className="visually-hidden">, under {parent.name}</span>}
    </span>
  );
}
