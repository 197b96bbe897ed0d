import type { ResultOf } from 'gql.tada';
import { graphql } from '@/api/graphql';
import type { AgentTarget } from '@/domain/agent';
import { STORE_PATH, TARGET_LABELS } from '@/domain/agent-store';

export const STORE_CRUMB = { label: 'Agent store', to: STORE_PATH };

export const CardFields = graphql(`
  fragment AgentCardFields on StoreAgent @_unmask {
    key
    name
    description
    targets
    kind
    isOwn
    isListed
    alwaysRuns
    runs
    version
    latestVersion
    checkCount
    use {
      version
      followsLatest
      problem
    }
  }
`);

export type AgentCard = ResultOf<typeof CardFields>;

export const AgentQuery = graphql(
  `
    query StoreAgent($key: String!, $version: String) {
      storeAgent(agentKey: $key, version: $version) {
        ...AgentCardFields
        publishedTime
        readme
        versions {
          version
          checkCount
          createdTime
        }
        arguments {
          name
          type
          description
          defaultValue
        }
        skippedTemplates {
          path
          reason
        }
        use {
          arguments {
            name
            value
            isSecret
          }
        }
        git {
          url
          ref
          folder
        }
        hasGitToken
      }
    }
  `,
  [CardFields],
);

export type Agent = ResultOf<typeof AgentQuery>['storeAgent'];

export const isBuiltIn = ({ kind }: AgentCard): boolean => kind === 'built-in';

export const targetsText = (targets: readonly AgentTarget[]): string =>
  targets.map((target) => TARGET_LABELS[target]).join(', ');
