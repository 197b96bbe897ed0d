import { Button } from '@fluentui/react-components';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { Notice } from '@/ui/notice';
import { askForPoll } from './messages';
import { useStored } from './page-host';

/** Says that the worker's polls fail, and refreshes the page once they no longer do. */
export function OutageNotice({ className }: { className?: string }): ReactNode {
  const client = useQueryClient();
  const reason = useStored(({ outage }) => outage?.reason);
  useEffect(() => (reason ? () => void client.invalidateQueries() : undefined), [reason, client]);
  if (!reason) return null;
  const retry = (
    <Button size="small" style={{ flexShrink: 0 }} onClick={askForPoll}>
      Retry
    </Button>
  );
  return (
    <Notice type="warning" action={retry} className={className}>
      {reason}
    </Notice>
  );
}
