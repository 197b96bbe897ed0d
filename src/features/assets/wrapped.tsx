import type { ReactNode } from 'react';

/** For a table's cell that must be read in full. */
export function Wrapped({ children }: { children: ReactNode }): ReactNode {
  return <div style={{ padding: '8px 0', whiteSpace: 'normal', overflowWrap: 'anywhere' }}>{children}</div>;
}
