import type { ReactNode } from 'react';
import type { SkippedTemplate } from '@/domain/agent';
import { agentPath } from '@/domain/agent-store';
import { Chip } from '@/ui/chips/chip';
import { Muted, Section } from '@/ui/detail-frame';
import type { Column } from '@/ui/table/column';
import { LocalTable } from '@/ui/table/local-table';
import { Wrapped } from '@/ui/table/wrapped';
import { RelativeTime } from '@/ui/time';
import type { Agent } from './agents';

const SKIPPED: Column<SkippedTemplate>[] = [
  { id: 'path', header: 'Template', cell: ({ path }) => <Wrapped>{path}</Wrapped> },
  { id: 'reason', header: 'Why', cell: ({ reason }) => <Wrapped>{reason}</Wrapped> },
];

export function SkippedTemplates({ templates }: { templates: readonly SkippedTemplate[] }): ReactNode {
  const title = 'Templates that cannot run';
  return (
    templates.length > 0 && (
      <Section title={title} bare>
        <LocalTable label={title} columns={SKIPPED} items={templates} pageSize={10} />
      </Section>
    )
  );
}

export function ArgumentTable({ agent }: { agent: Agent }): ReactNode {
  const columns: Column<Agent['arguments'][number]>[] = [
    {
      id: 'name',
      header: 'Name',
      cell: ({ name, description }) => (
        <Wrapped>
          <div>{name}</div>
          <Muted>{description}</Muted>
        </Wrapped>
      ),
    },
    { id: 'type', header: 'Type', width: 96, secondary: true, cell: ({ type }) => type },
    {
      id: 'value',
      header: 'Value',
      cell({ name, defaultValue }) {
        const given = agent.use?.arguments.find((one) => one.name === name);
        if (given) return given.isSecret ? <Chip>Secret</Chip> : <Wrapped>{given.value}</Wrapped>;
        return (
          <Wrapped>
            <Muted>{defaultValue === null ? 'Required' : `${defaultValue || 'Empty'} (default)`}</Muted>
          </Wrapped>
        );
      },
    },
  ];
  return (
    agent.arguments.length > 0 && (
      <Section title="Arguments" bare>
        <LocalTable label="Arguments" columns={columns} items={agent.arguments} />
      </Section>
    )
  );
}

export function VersionTable({ agent: { key, versions, use } }: { agent: Agent }): ReactNode {
  const columns: Column<Agent['versions'][number]>[] = [
    { id: 'version', header: 'Version', cell: ({ version }) => version },
    {
      id: 'use',
      header: 'Runs here',
      width: 100,
      cell: ({ version }) => version === use?.version && <Chip tone="green">In use</Chip>,
    },
    { id: 'checks', header: 'Checks', secondary: true, cell: ({ checkCount }) => checkCount },
    { id: 'time', header: 'Published', cell: ({ createdTime }) => <RelativeTime time={createdTime} /> },
  ];
  return (
    versions.length > 0 && (
      <Section title="Versions" bare>
        <LocalTable
          label="Versions"
          columns={columns}
          items={versions}
          pageSize={10}
          linkOf={({ version }) => `${agentPath(key)}?version=${version}`}
        />
      </Section>
    )
  );
}
