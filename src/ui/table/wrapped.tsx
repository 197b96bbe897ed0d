import { makeStyles } from '@fluentui/react-components';
import type { ReactNode } from 'react';

const useStyles = makeStyles({
  wrapped: { padding: '8px 0', whiteSpace: 'normal', overflowWrap: 'anywhere' },
});

/** A table's cell that takes several lines. */
export function Wrapped({ children }: { children: ReactNode }): ReactNode {
  return <div className={useStyles().wrapped}>{children}</div>;
}
