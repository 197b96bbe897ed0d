import {
  DeleteRegular,
  EditRegular,
  FlashOffRegular,
  FlashRegular,
  PlayRegular,
} from '@fluentui/react-icons';
import { request } from '@/api/client';
import { graphql } from '@/api/graphql';
import { useHost } from '@/api/host-context';
import { useGraphqlMutation } from '@/api/use-graphql';
import { watchJob } from '@/api/watched-jobs';
import { messageOf } from '@/domain/errors';
import { RULE_SUBJECTS, rulePath, RULES_PATH } from '@/domain/rule';
import { counted } from '@/domain/wording';
import type { Action } from '@/ui/action';
import { alerts } from '@/ui/alerts';
import { confirm } from '@/ui/confirm';
import { contextOf, PreviewQuery, type RuleRow } from './rules';

const ExecuteRule = graphql(`
  mutation ExecuteRule($ruleId: Int!) {
    executeRule(ruleId: $ruleId) {
      job {
        id
      }
    }
  }
`);
const SetRuleActive = graphql(`
  mutation SetRuleActive($ruleId: Int!, $active: Boolean!) {
    setRuleActive(ruleId: $ruleId, active: $active) {
      rule {
        id
      }
    }
  }
`);
const DeleteRule = graphql(`
  mutation DeleteAutomationRule($ruleId: Int!) {
    deleteRule(ruleId: $ruleId) {
      result
    }
  }
`);

const RUN_FAILED = 'Failed to run the rule.';

type Actionable = Omit<RuleRow, 'lastRun'>;

/** On a rule's own page, its deletion leads to the list. */
export function useRuleActions({ leadOn = false } = {}): (rule: Actionable) => Action[] {
  const host = useHost();
  const execute = useGraphqlMutation(ExecuteRule, {
    failure: RUN_FAILED,
    onSuccess: ({ executeRule }) => watchJob(executeRule.job.id, { download: false }),
  });
  const setActive = useGraphqlMutation(SetRuleActive);
  const remove = useGraphqlMutation(DeleteRule, {
    success: 'Rule deleted',
    onSuccess: () => leadOn && host.openLink(RULES_PATH),
  });

  async function runNow(rule: Actionable): Promise<void> {
    const { noun } = RULE_SUBJECTS[contextOf(rule)];
    const variables = { context: rule.context, query: rule.filter.query, numberElements: 1 };
    const { count } = (await request(host, PreviewQuery, variables, { failure: RUN_FAILED })).previewRule
      .pageInfo;
    if (count === 0) return alerts.info(`No ${noun} matches this rule now.`);
    const message = `“${rule.name}” matches ${counted(count, noun)} now. It acts on each, even if it has before.`;
    if (await confirm({ title: 'Run this rule?', message, confirmLabel: 'Run' }))
      execute.mutate({ ruleId: rule.id });
  }

  return (rule) => {
    const { id: ruleId, name, active, canEdit } = rule;
    const permission = RULE_SUBJECTS[contextOf(rule)].write;
    if (!canEdit) return [];
    return [
      {
        label: 'Run now',
        icon: <PlayRegular />,
        permission,
        run: () => runNow(rule).catch((error) => alerts.error(messageOf(error))),
      },
      {
        label: 'Edit',
        icon: <EditRegular />,
        shortcut: 'e',
        permission,
        run: () => host.openLink(`${rulePath(ruleId)}/edit`),
      },
      active
        ? {
            label: 'Switch off',
            icon: <FlashOffRegular />,
            run: () => setActive.mutate({ ruleId, active: false }),
          }
        : {
            label: 'Switch on',
            icon: <FlashRegular />,
            permission,
            run: () => setActive.mutate({ ruleId, active: true }),
          },
      {
        label: 'Delete',
        rare: true,
        icon: <DeleteRegular />,
        run: async () => {
          const message = `“${name}” and its run log are removed. What it has done stays.`;
          if (await confirm({ title: 'Delete this rule?', message, confirmLabel: 'Delete', danger: true }))
            remove.mutate({ ruleId });
        },
      },
    ];
  };
}
