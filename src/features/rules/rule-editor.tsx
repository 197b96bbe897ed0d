import { Button, Field, Input, Link, Radio, RadioGroup } from '@fluentui/react-components';
import { type ComponentType, type ReactNode, useState } from 'react';
import { useHost } from '@/api/host-context';
import { usePermissions } from '@/api/me';
import { useGraphql } from '@/api/use-graphql';
import { RULE_CONTEXTS, RULE_SUBJECTS, type RuleContext, rulePath, RULES_PATH } from '@/domain/rule';
import { writeSavedQuery } from '@/domain/saved-query';
import { useOffer } from '@/ui/action';
import { confirm } from '@/ui/confirm';
import { DetailFrame, Muted, Row, Section } from '@/ui/detail-frame';
import { Notice } from '@/ui/notice';
import type { SearchProps } from '@/ui/search-area';
import { Loaded } from '@/ui/states';
import { ActionFields } from './action-fields';
import { type Draft, draftOf } from './draft';
import { RulePreview } from './rule-preview';
import { DefinitionsQuery, type Definition, type Rule, type RuleAreas } from './rules';
import { useSaveRule } from './use-save-rule';

const CONTEXT_LABELS: Record<RuleContext, string> = {
  Inventory: 'Assets',
  AttackSurface: 'Discovery candidates',
  Remediation: 'Tickets',
};

interface RuleEditorProps {
  /** Without it, a new one is made. */
  rule?: Rule;
  areas: RuleAreas;
  FilterBox: ComponentType<SearchProps>;
}

/** No form element: the filter box brings its own, and takes Enter for itself. */
export function RuleEditor({ rule, areas, FilterBox }: RuleEditorProps): ReactNode {
  const host = useHost();
  const permissions = usePermissions();
  const definitions = useGraphql(DefinitionsQuery, {});
  const [draft, setDraft] = useState(() => draftOf(rule));
  const { save, pending, error } = useSaveRule(rule?.id);
  const change = (part: Partial<Draft>): void => setDraft((latest) => ({ ...latest, ...part }));
  const { context, filters } = draft;
  const { noun } = RULE_SUBJECTS[context];
  const query = writeSavedQuery(filters, areas[context].fields);

  const definitionsOf = (wanted: RuleContext): Definition[] =>
    definitions.data?.actionDefinitions.filter(({ contexts }) => contexts.includes(wanted)) ?? [];
  const switchTo = (next: RuleContext): void => {
    const actions = draft.actions.filter(({ handler }) =>
      definitionsOf(next).some(({ name }) => name === handler),
    );
    change({ context: next, filters: [], actions });
  };
  const submit = async (): Promise<void> => {
    const question = {
      title: 'Save without a filter?',
      message: `The rule will match every ${noun}.`,
      confirmLabel: 'Save',
    };
    const unfiltered = filters.length === 0 && draft.actions.length > 0 && rule?.filter.query !== query;
    if (!pending && (!unfiltered || (await confirm(question)))) save(draft, query);
  };
  useOffer([{ label: 'Save rule', run: submit }]);

  return (
    <DetailFrame aside={<RulePreview key={context} context={context} query={query} />}>
      <Section>
        <Field label="Name" required>
          <Input
            autoFocus={!rule}
            value={draft.name}
            onChange={(_event, { value }) => change({ name: value })}
          />
        </Field>
        <Field label="Acts on">
          <RadioGroup layout="horizontal" value={context} disabled={Boolean(rule)}>
            {RULE_CONTEXTS.filter((one) => permissions.includes(RULE_SUBJECTS[one].write)).map((one) => (
              <Radio key={one} value={one} label={CONTEXT_LABELS[one]} onChange={() => switchTo(one)} />
            ))}
          </RadioGroup>
        </Field>
      </Section>
      <Section title="Filter">
        <FilterBox
          key={context}
          area={areas[context]}
          filters={filters}
          onSearch={(next) => change({ filters: next })}
        />
        <Muted>The same filters as in the list of {noun}s. Press Enter to add what you type.</Muted>
      </Section>
      <Section title="Actions">
        <Loaded query={definitions}>
          {() => (
            <ActionFields
              definitions={definitionsOf(context)}
              actions={draft.actions}
              onChange={(actions) => change({ actions })}
            />
          )}
        </Loaded>
      </Section>
      <Section title="When">
        <RadioGroup
          aria-label="Runs"
          value={String(draft.active)}
          onChange={(_event, { value }) => change({ active: value === 'true' })}
        >
          <Radio value="true" label={`On change, once for each ${noun} that starts to match`} />
          <Radio value="false" label="Only on demand" />
        </RadioGroup>
      </Section>
      {error && <Notice type="error">{error.message}</Notice>}
      <Row>
        <Button appearance="primary" disabledFocusable={pending} onClick={submit}>
          Save rule
        </Button>
        <Button onClick={() => host.openLink(rule ? rulePath(rule.id) : RULES_PATH)}>Cancel</Button>
        <Muted>
          It acts with your rights.{' '}
          <Link inline href="/docs/automation" target="_blank">
            How rules work
          </Link>
        </Muted>
      </Row>
    </DetailFrame>
  );
}
