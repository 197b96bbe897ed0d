import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { PostureView } from '@/features/posture/posture-view';
import { useQueryValue } from '../../query-string';
import { history } from '../../web-host';

export const Route = createFileRoute('/dashboard/posture')({
  component: Page,
  staticData: { permission: 'READ' },
});

function Page(): ReactNode {
  return (
    <PostureView
      periodId={useQueryValue('period')}
      onPeriod={(id) => history.push(`/dashboard/posture?period=${id}`)}
    />
  );
}
