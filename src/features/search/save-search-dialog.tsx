import { Field, Input, Radio, RadioGroup } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { usePermission } from '@/api/me';
import { useGraphqlMutation } from '@/api/use-graphql';
import type { Filter } from '@/domain/filter';
import { writeSavedQuery } from '@/domain/saved-query';
import { Row } from '@/ui/detail-frame';
import { FormDialog } from '@/ui/form-dialog';
import type { SearchArea } from '@/ui/search-area';
import { FilterTags } from './filter-tags';
import type { SavedSearch } from './saved-searches';

const CreateRule = graphql(`
  mutation CreateRule($rule: RuleInput!) {
    createRule(rule: $rule) {
      rule {
        id
      }
    }
  }
`);

const UpdateRule = graphql(`
  mutation UpdateRule($ruleId: Int!, $rule: RuleInput!) {
    updateRule(ruleId: $ruleId, rule: $rule) {
      rule {
        id
      }
    }
  }
`);

interface SaveSearchDialogProps {
  area: SearchArea;
  filters: readonly Filter[];
  /** The search to rename or share; without it, a new one is saved. */
  saved?: SavedSearch;
  onClose: () => void;
}

export function SaveSearchDialog({ area, filters, saved, onClose }: SaveSearchDialogProps): ReactNode {
  const [name, setName] = useState(saved?.name ?? '');
  const [shared, setShared] = useState(saved?.sharedWithOrganisation ?? false);
  const [submitted, setSubmitted] = useState(false);
  const mayShare = usePermission('WRITE');
  const outcome = { success: 'Search saved', quiet: true, onSuccess: onClose };
  const create = useGraphqlMutation(CreateRule, outcome);
  const update = useGraphqlMutation(UpdateRule, outcome);
  const { isPending, error } = saved ? update : create;

  const save = (): void => {
    setSubmitted(true);
    if (!name.trim()) return;
    const query = saved?.filter.query ?? writeSavedQuery(filters, area.fields);
    const rule = {
      name,
      sharedWithOrganisation: shared,
      context: area.context,
      active: false,
      filter: { query },
    };
    if (saved) update.mutate({ ruleId: saved.id, rule });
    else create.mutate({ rule });
  };

  return (
    <FormDialog
      title={saved ? 'Edit saved search' : 'Save this search'}
      submitLabel="Save"
      width={1024}
      pending={isPending}
      error={error}
      onSubmit={save}
      onClose={onClose}
    >
      <Field label="Name" validationMessage={submitted && !name.trim() ? 'Name is required' : undefined}>
        <Input value={name} onChange={(_event, { value }) => setName(value)} />
      </Field>
      <Row gap={4}>
        <FilterTags filters={filters} fields={area.fields} />
      </Row>
      <Field label="Who sees it">
        <RadioGroup
          value={shared ? 'shared' : 'private'}
          onChange={(_event, { value }) => setShared(value === 'shared')}
        >
          <Radio value="private" label="Only for you" />
          <Radio value="shared" label="Shared with the organisation" disabled={!mayShare} />
        </RadioGroup>
      </Field>
    </FormDialog>
  );
}
