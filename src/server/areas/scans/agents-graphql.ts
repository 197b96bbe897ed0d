import type { ScanAgent } from '@/domain/agent-store';
import { builder } from '../../graphql/builder';
import { OptionsType, ScanType } from './graphql-types';

export const agentArgs = builder.args((t) => ({
  agentKeys: t.stringList({
    description: 'The enabled agents to run. All of them if left out, and none if empty.',
  }),
}));

const ScanAgentType = builder.objectRef<ScanAgent>('ScanAgent').implement({
  fields: (t) => ({
    key: t.exposeString('key'),
    version: t.exposeString('version', { nullable: true }),
    problem: t.exposeString('problem', { nullable: true, description: 'Why it was not started.' }),
  }),
});

builder.objectField(OptionsType, 'agentKeys', (t) => t.exposeStringList('agentKeys', { nullable: true }));

builder.objectField(ScanType, 'agents', (t) =>
  t.field({
    type: [ScanAgentType],
    description: 'Those that it was to run. Empty until it starts.',
    resolve: ({ agents }) => agents ?? [],
  }),
);
