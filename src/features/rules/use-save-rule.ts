import { graphql } from '@/api/graphql';
import { useHost } from '@/api/host-context';
import { useGraphqlMutation } from '@/api/use-graphql';
import { rulePath } from '@/domain/rule';
import type { Draft } from './draft';

const CreateRule = graphql(`
  mutation CreateAutomationRule($rule: RuleInput!) {
    saved: createRule(rule: $rule) {
      rule {
        id
      }
    }
  }
`);
const UpdateRule = graphql(`
  mutation UpdateAutomationRule($ruleId: Int!, $rule: RuleInput!) {
    saved: updateRule(ruleId: $ruleId, rule: $rule) {
      rule {
        id
      }
    }
  }
`);

interface Saving {
  save: (draft: Draft, query: string) => void;
  pending: boolean;
  error: Error | null;
}

/** Without an id, it creates one. Either way it leads to the rule's page. */
export function useSaveRule(ruleId: number | undefined): Saving {
  const host = useHost();
  const outcome = {
    success: 'Rule saved',
    quiet: true,
    onSuccess: ({ saved }: { saved: { rule: { id: number } } }) => host.openLink(rulePath(saved.rule.id)),
  };
  const create = useGraphqlMutation(CreateRule, outcome);
  const update = useGraphqlMutation(UpdateRule, outcome);
  const { isPending, error } = ruleId ? update : create;
  const save: Saving['save'] = ({ name, context, active, ...draft }, query) => {
    const actions = draft.actions.map(({ handler, values }) => ({
      handler,
      kwargs: Object.entries(values).map(([argument, value]) => ({ name: argument, value })),
    }));
    const rule = { name, context, active, actions, filter: { query } };
    if (ruleId) update.mutate({ ruleId, rule });
    else create.mutate({ rule });
  };
  return { save, pending: isPending, error };
}
