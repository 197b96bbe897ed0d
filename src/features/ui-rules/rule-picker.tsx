import { Dropdown, Field, Option } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import { PLATFORM_LABELS, type UiRuleChoosing } from '@/domain/ui-rule';
import { Muted } from '@/ui/detail-frame';
import { ArgumentFields } from './argument-fields';

const ChoicesQuery = graphql(`
  query UiRuleChoices($platform: UiRulePlatform) {
    uiRules(platform: $platform, numberElements: -1) {
      uiRules {
        id
        name
        platform
        purpose
        args {
          name
          description
          defaultValue
        }
      }
    }
  }
`);

interface RulePickerProps extends UiRuleChoosing {
  label?: string;
  /** A rule that is not offered. */
  exceptId?: number;
}

/** Left out while there is no rule to choose. */
export function RulePicker({ platform, value, onChange, label, hint, exceptId }: RulePickerProps): ReactNode {
  const { data, error } = useGraphql(ChoicesQuery, { platform });
  const all = data?.uiRules.uiRules.filter(({ id }) => id !== exceptId) ?? [];
  const chosen = value.flatMap((choice) =>
    all.filter(({ id }) => id === choice.ruleId).map((rule) => ({ choice, rule })),
  );
  if (all.length === 0 && !error) return null;
  return (
    <>
      <Field
        label={label ?? 'UI automation rules'}
        hint={hint ?? 'Logins run first, and then walks, in the order in which you choose them.'}
        validationMessage={error?.message}
      >
        <Dropdown
          multiselect
          placeholder="None"
          value={chosen.map(({ rule }) => rule.name).join(', ')}
          selectedOptions={chosen.map(({ rule }) => String(rule.id))}
          onOptionSelect={(_event, { selectedOptions }) =>
            onChange(
              selectedOptions
                .map(Number)
                .map((ruleId) => value.find((one) => one.ruleId === ruleId) ?? { ruleId, args: [] }),
            )
          }
        >
          {all.map((rule) => (
            <Option key={rule.id} value={String(rule.id)} text={rule.name}>
              {rule.name} <Muted>{`${PLATFORM_LABELS[rule.platform]} ${rule.purpose}`}</Muted>
            </Option>
          ))}
        </Dropdown>
      </Field>
      {chosen.map(({ choice, rule }) => (
        <ArgumentFields
          key={rule.id}
          rule={rule}
          values={choice.args}
          onChange={(args) => onChange(value.map((one) => (one === choice ? { ...one, args } : one)))}
        />
      ))}
    </>
  );
}
