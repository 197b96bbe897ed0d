import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import { RiskChip } from '@/ui/chips/risk-chip';
import { Properties, Stack } from '@/ui/detail-frame';
import { Fold } from '@/ui/fold';
import { Loaded } from '@/ui/states';
import { Pager } from '@/ui/table/pager';
import { useListView } from '@/ui/table/use-list-view';
import { MarkdownView } from '@/ui/text/markdown-view';
import type { Agent } from './agents';

const ChecksQuery = graphql(`
  query AgentChecks($key: String!, $version: String, $page: Int, $size: Int) {
    storeAgent(agentKey: $key, version: $version) {
      checks(page: $page, numberElements: $size) {
        checks {
          knowledgeBaseId
          title
          riskRating
          cwe
          cvssV3Vector
          description
          recommendation
        }
      }
    }
  }
`);

const PAGE_SIZE = 25;

export function AgentChecks({ agent: { key, version, checkCount } }: { agent: Agent }): ReactNode {
  const view = useListView(undefined, PAGE_SIZE);
  const query = useGraphql(
    ChecksQuery,
    { key, version, page: view.page, size: view.pageSize },
    { keepPrevious: true },
  );
  return (
    <Loaded query={query}>
      {({ storeAgent }) => (
        <Stack gap={6}>
          {storeAgent.checks.checks.map(({ knowledgeBaseId, title, riskRating, cwe, ...check }) => (
            <Fold key={knowledgeBaseId} title={title} chips={<RiskChip risk={riskRating} />}>
              <Properties
                values={{
                  Check: knowledgeBaseId,
                  Weakness: cwe.map((id) => `CWE-${id}`).join(', '),
                  CVSS: check.cvssV3Vector,
                  'Why it matters': check.description && <MarkdownView text={check.description} />,
                  'How to fix it': check.recommendation && <MarkdownView text={check.recommendation} />,
                }}
              />
            </Fold>
          ))}
          {checkCount > PAGE_SIZE && <Pager view={view} count={checkCount} />}
        </Stack>
      )}
    </Loaded>
  );
}
