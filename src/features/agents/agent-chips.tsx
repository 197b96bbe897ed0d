import type { ReactNode } from 'react';
import { Chip } from '@/ui/chips/chip';
import { type AgentCard, isBuiltIn } from './agents';

export function AgentChips({ agent }: { agent: AgentCard }): ReactNode {
  const { alwaysRuns, isOwn, isListed, use, latestVersion } = agent;
  if (isBuiltIn(agent)) {
    return (
      <>
        <Chip tone="teal">Built in</Chip>
        <Chip tone={alwaysRuns ? 'green' : 'grey'}>{alwaysRuns ? 'Always runs' : 'Runs in some scans'}</Chip>
      </>
    );
  }
  return (
    <>
      {isOwn && <Chip tone={isListed ? 'blue' : 'grey'}>{isListed ? 'Listed' : 'Private'}</Chip>}
      {!isOwn && <Chip tone="purple">From another organisation</Chip>}
      <Chip tone={use ? 'green' : 'grey'}>{use ? 'Enabled' : 'Not enabled'}</Chip>
      {use?.problem && <Chip tone="yellow">Cannot run</Chip>}
      {use && use.version !== latestVersion && <Chip tone="blue">{latestVersion} available</Chip>}
    </>
  );
}
