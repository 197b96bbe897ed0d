import type { ReactNode } from 'react';
import type { GitSource } from '@/domain/agent-store';
import { DetailFrame, Muted, Section } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { CodeBlock } from '@/ui/text/code-block';
import { PublishForm } from './publish-form';

export function PublishView({ initialGit }: { initialGit?: GitSource }): ReactNode {
  return (
    <DetailFrame
      aside={
        <Section title="Your first agent">
          <Muted>
            An agent is a folder with an agent.yaml, and a TypeScript module or templates in nuclei's format.
          </Muted>
          <CodeBlock code={'glacis agent new my-agent\nglacis agent test my-agent'} />
          <Link to="/docs/writing-agents">Writing agents</Link>
          <Link to="/docs/agents">Publishing and enabling them</Link>
        </Section>
      }
    >
      <PublishForm initialGit={initialGit} />
    </DetailFrame>
  );
}
