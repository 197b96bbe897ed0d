import type { ReactNode } from 'react';
import { isNotFound } from '@/api/api-error';
import { useGraphql } from '@/api/use-graphql';
import { type Rule, RuleQuery } from '@/features/ui-rules/queries';
import { Loaded } from '@/ui/states';
import { NotFoundPage } from './error-pages';
import { recordId } from './record-id';

/** Loads the rule that a path segment names. */
export function WithUiRule({
  segment,
  children,
}: {
  segment: string;
  children: (rule: Rule) => ReactNode;
}): ReactNode {
  const query = useGraphql(RuleQuery, { id: recordId(segment) ?? 0 });
  if (isNotFound(query.error)) return <NotFoundPage />;
  return <Loaded query={query}>{({ uiRule }) => children(uiRule)}</Loaded>;
}
