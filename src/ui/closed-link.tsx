import { LinkDismissRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { EmptyState } from './states';

interface ClosedLinkProps {
  title?: string;
  reason: string;
}

/** The whole page, for a visitor whose address opens nothing. */
export function ClosedLink({ title = 'This link does not work', reason }: ClosedLinkProps): ReactNode {
  return (
    <div role="alert" style={{ paddingTop: '12vh' }}>
      <title>{`${title} · Glacis`}</title>
      <EmptyState title={title} icon={<LinkDismissRegular />}>
        {reason} Ask whoever sent you the address for a new one.
      </EmptyState>
    </div>
  );
}
