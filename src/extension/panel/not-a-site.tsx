import { GlobeProhibitedRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { EmptyState } from '@/ui/states';

export function NotASite(): ReactNode {
  return (
    <EmptyState title="This tab is not a web site" icon={<GlobeProhibitedRegular />}>
      Open an http or https page, and the panel follows it.
    </EmptyState>
  );
}
