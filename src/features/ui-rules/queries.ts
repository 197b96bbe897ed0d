import type { ResultOf } from 'gql.tada';
import { graphql } from '@/api/graphql';
import { UI_RULES_PATH } from '@/domain/ui-rule';

export const UI_RULES_CRUMB = { label: 'UI automation rules', to: UI_RULES_PATH };

export const RulesQuery = graphql(`
  query UiRules($page: Int, $numberElements: Int) {
    uiRules(page: $page, numberElements: $numberElements) {
      pageInfo {
        count
      }
      uiRules {
        id
        name
        platform
        purpose
        modifiedTime
        steps {
          action
        }
        credentials {
          name
        }
        trials {
          state
          createdTime
        }
      }
    }
  }
`);

export const RuleQuery = graphql(`
  query UiRule($id: Int!) {
    uiRule(uiRuleId: $id) {
      id
      name
      description
      platform
      purpose
      modifiedTime
      steps {
        action
        url
        selector
        value
        text
        key
        optional
      }
      args {
        name
        description
        defaultValue
      }
      credentials {
        id
        name
        hosts
      }
      trials {
        id
        state
        urls
        createdTime
      }
    }
  }
`);

export type RuleRow = ResultOf<typeof RulesQuery>['uiRules']['uiRules'][number];
export type Rule = ResultOf<typeof RuleQuery>['uiRule'];
