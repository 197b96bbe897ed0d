// What the pages of builds share.
import { ArrowSyncRegular } from '@fluentui/react-icons';
import type { ResultOf } from 'gql.tada';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useHost } from '@/api/host-context';
import { useGraphqlMutation } from '@/api/use-graphql';
import { agentPath, type GitSource } from '@/domain/agent-store';
import type { JobStatus } from '@/domain/job';
import type { Action } from '@/ui/action';
import { Chip } from '@/ui/chips/chip';
import type { Tone } from '@/ui/tones';
import { type Agent, STORE_CRUMB } from './agents';

export const BuildFields = graphql(`
  fragment AgentBuildFields on AgentBuild @_unmask {
    id
    status
    agentKey
    path
    name
    version
    error
    commit
    uploadName
    git {
      url
      ref
      folder
    }
    user {
      displayName
    }
    createdTime
    endTime
  }
`);

export type BuildRow = ResultOf<typeof BuildFields>;

const Rebuild = graphql(`
  mutation RebuildAgent($key: String!) {
    rebuildAgent(agentKey: $key) {
      build {
        path
      }
    }
  }
`);

const STATUSES: Record<JobStatus, [label: string, tone: Tone]> = {
  NOT_STARTED: ['Waiting', 'grey'],
  IN_PROGRESS: ['Building', 'blue'],
  SUCCESS: ['Succeeded', 'green'],
  FAILURE: ['Failed', 'red'],
  REVOKED: ['Stopped', 'grey'],
};

export function BuildChip({ build }: { build: BuildRow }): ReactNode {
  const [label, tone] = STATUSES[build.status];
  return <Chip tone={tone}>{label}</Chip>;
}

export const pollFor = (builds: readonly BuildRow[] = []): number | false =>
  builds.some(({ endTime }) => !endTime) && 1000;

export function trailTo(key: string | null | undefined): { label: string; to: string }[] {
  return key ? [STORE_CRUMB, { label: key.replace(/.*\//, ''), to: agentPath(key) }] : [STORE_CRUMB];
}

export function gitProperties(git: GitSource | null): Record<string, ReactNode> {
  return git ? { Repository: git.url, Ref: git.ref || 'The default branch', Folder: git.folder } : {};
}

/** None for an agent without a repository. */
export function useBuildAgain(agent: Pick<Agent, 'key' | 'git'> | undefined): Action[] {
  const host = useHost();
  const rebuild = useGraphqlMutation(Rebuild, {
    onSuccess: ({ rebuildAgent }) => host.openLink(rebuildAgent.build.path),
  });
  if (!agent?.git) return [];
  const run = (): void => rebuild.mutate({ key: agent.key });
  return [
    {
      label: 'Build again',
      icon: <ArrowSyncRegular />,
      permission: 'WRITE',
      disabled: rebuild.isPending,
      run,
    },
  ];
}
