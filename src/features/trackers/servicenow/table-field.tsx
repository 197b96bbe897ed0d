import { Field, Select } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import { DEFAULT_TABLE } from '@/domain/servicenow';
import type { Target } from '@/domain/tracker';

const TablesQuery = graphql(`
  query ServiceNowTables($integrationId: Int!) {
    serviceNowTables(integrationId: $integrationId) {
      name
      label
    }
  }
`);

const FRESH_MS = 60_000;

const targetOf = ({ name, label }: { name: string; label: string }): Target => ({
  container: name,
  issueType: '',
  label: `${label} (${name})`,
});

export const INCIDENTS = targetOf({ name: DEFAULT_TABLE, label: 'Incident' });

interface TableFieldProps {
  integrationId: number;
  target?: Target;
  onChange: (target?: Target) => void;
}

export function TableField({ integrationId, target = INCIDENTS, onChange }: TableFieldProps): ReactNode {
  const { data, error } = useGraphql(TablesQuery, { integrationId }, { staleTime: FRESH_MS });
  const listed = data?.serviceNowTables.map(targetOf) ?? [];
  const options = listed.some(({ container }) => container === target.container)
    ? listed
    : [target, ...listed];
  return (
    <Field
      label="Table"
      validationMessage={error && `The tables could not be read. ${error.message}`}
      hint={
        target.container === DEFAULT_TABLE
          ? "An incident's priority follows from its Impact and Urgency. Map the rating to both, below."
          : 'Any table that extends Task.'
      }
    >
      <Select
        value={target.container}
        onChange={(_event, { value }) => onChange(options.find(({ container }) => container === value))}
      >
        {options.map(({ container, label }) => (
          <option key={container} value={container}>
            {label}
          </option>
        ))}
      </Select>
    </Field>
  );
}
