import { Button, Field, Input, makeStyles, Radio, RadioGroup } from '@fluentui/react-components';
import { type ComponentType, type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useHost } from '@/api/host-context';
import { useGraphqlMutation } from '@/api/use-graphql';
import { PLATFORM_LABELS, UI_PLATFORMS, UI_RULES_PATH, uiRulePath } from '@/domain/ui-rule';
import { describeProblem, parseRule, type RuleProblem, ruleProblems } from '@/domain/ui-rule-input';
import { useOffer } from '@/ui/action';
import { Muted, Row, Section, Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { Notice } from '@/ui/notice';
import { ArgumentEditor } from './argument-editor';
import { type Draft, draftOf } from './draft';
import type { Rule } from './queries';
import { StepEditor } from './step-editor';

const CreateRule = graphql(`
  mutation CreateUiRule($uiRule: UiRuleInput!) {
    saved: createUiRule(uiRule: $uiRule) {
      uiRule {
        id
      }
    }
  }
`);
const UpdateRule = graphql(`
  mutation UpdateUiRule($id: Int!, $uiRule: UiRuleInput!) {
    saved: updateUiRule(uiRuleId: $id, uiRule: $uiRule) {
      uiRule {
        id
      }
    }
  }
`);

const useStyles = makeStyles({ column: { maxWidth: '960px' } });

export type CredentialField = ComponentType<{
  value: number[];
  onChange: (ids: number[]) => void;
  words?: { hint: string; none: string };
}>;

const CREDENTIAL_WORDS = {
  hint: '{{login}}, {{password}} and {{totp}} stand for their values, which are typed only into the hosts that they are for.',
  none: "None: use the scan's own",
};

/** Without a rule, a new one is made. */
export function RuleForm({
  rule,
  credentialField: Credentials,
}: {
  rule?: Rule;
  credentialField: CredentialField;
}): ReactNode {
  const host = useHost();
  const styles = useStyles();
  const [draft, setDraft] = useState(() => draftOf(rule));
  const [asked, setAsked] = useState(false);
  const outcome = {
    success: 'Rule saved',
    quiet: true,
    onSuccess: ({ saved }: { saved: { uiRule: { id: number } } }) =>
      host.openLink(uiRulePath(saved.uiRule.id)),
  };
  const [create, update] = [useGraphqlMutation(CreateRule, outcome), useGraphqlMutation(UpdateRule, outcome)];
  const { isPending, error } = rule ? update : create;
  const change = (part: Partial<Draft>): void => setDraft((latest) => ({ ...latest, ...part }));
  const problems = asked ? ruleProblems(draft) : [];
  const problemAt = (at: RuleProblem['at']): string | undefined =>
    problems.find((one) => one.at === at)?.message;
  const problem = problems[0] ? describeProblem(problems[0]) : error?.message;

  function submit(): void {
    setAsked(true);
    if (isPending || ruleProblems(draft).length > 0) return;
    const uiRule = parseRule(draft);
    if (rule) update.mutate({ id: rule.id, uiRule });
    else create.mutate({ uiRule });
  }
  useOffer([{ label: 'Save rule', run: submit }]);

  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <Stack className={styles.column}>
        <Section>
          <Field label="Name" required validationMessage={problemAt('name')}>
            <Input
              autoFocus={!rule}
              value={draft.name}
              onChange={(_event, { value }) => change({ name: value })}
            />
          </Field>
          <Field label="Description" validationMessage={problemAt('description')}>
            <Input
              value={draft.description}
              onChange={(_event, { value }) => change({ description: value })}
            />
          </Field>
          <Field label="Platform">
            <RadioGroup layout="horizontal" value={draft.platform}>
              {UI_PLATFORMS.map((platform) => (
                <Radio
                  key={platform}
                  value={platform}
                  label={PLATFORM_LABELS[platform]}
                  onChange={() => change({ platform })}
                />
              ))}
            </RadioGroup>
          </Field>
          <Field label="Purpose">
            <RadioGroup value={draft.purpose}>
              <Radio
                value="login"
                label="Login: the scan goes on with its session"
                onChange={() => change({ purpose: 'login' })}
              />
              <Radio
                value="walk"
                label="Walk: what it reaches joins the scan"
                onChange={() => change({ purpose: 'walk' })}
              />
            </RadioGroup>
          </Field>
          <Credentials
            value={draft.credentialIds}
            onChange={(credentialIds) => change({ credentialIds })}
            words={CREDENTIAL_WORDS}
          />
        </Section>
        <Section title="Steps">
          <Muted>
            Name an element as <code>text=Log in</code>, <code>label=Email</code> or <code>id=submit</code>
            {draft.platform === 'web' && ', or by a CSS selector'}. The rule goes on when an optional step
            fails.{' '}
            <Link appearance="inline" to="/docs/ui-rules">
              About steps
            </Link>
          </Muted>
          <StepEditor
            steps={draft.steps}
            platform={draft.platform}
            problems={problems}
            onChange={(steps) => change({ steps })}
          />
        </Section>
        <Section title="Arguments">
          <ArgumentEditor args={draft.args} problems={problems} onChange={(args) => change({ args })} />
        </Section>
        {problem && <Notice type="error">{problem}</Notice>}
        <Row>
          <Button type="submit" appearance="primary" disabledFocusable={isPending}>
            Save rule
          </Button>
          <Button onClick={() => host.openLink(rule ? uiRulePath(rule.id) : UI_RULES_PATH)}>Cancel</Button>
        </Row>
      </Stack>
    </form>
  );
}
