import type { ReactNode } from 'react';
import { isNotFound } from '@/api/api-error';
import { useGraphql } from '@/api/use-graphql';
import { ruleContextOf } from '@/domain/rule';
import { ASSET_SEARCH } from '@/features/assets/search/asset-search';
import { ATTACK_SURFACE_SEARCH } from '@/features/assets/search/attack-surface-search';
import { type Rule, type RuleAreas, RuleQuery } from '@/features/rules/rules';
import { SearchBox } from '@/features/search/search-box';
import { TICKET_SEARCH } from '@/features/tickets/ticket-search';
import type { SearchProps } from '@/ui/search-area';
import { Loaded } from '@/ui/states';
import { NotFoundPage } from './error-pages';
import { recordId } from './record-id';

export const RULE_AREAS: RuleAreas = {
  Inventory: ASSET_SEARCH,
  AttackSurface: ATTACK_SURFACE_SEARCH,
  Remediation: TICKET_SEARCH,
};

export function RuleFilterBox(props: SearchProps): ReactNode {
  return <SearchBox {...props} inForm />;
}

/** Loads the automation rule that a path segment names. A saved search is none. */
export function WithRule({
  segment,
  children,
}: {
  segment: string;
  children: (rule: Rule) => ReactNode;
}): ReactNode {
  const ruleId = recordId(segment) ?? 0;
  const query = useGraphql(RuleQuery, { ruleId });
  if (isNotFound(query.error)) return <NotFoundPage />;
  return (
    <Loaded query={query}>
      {({ rule }) => (ruleContextOf(rule.context) ? children(rule) : <NotFoundPage />)}
    </Loaded>
  );
}
