import { Field, Select } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import { OWNERSHIP_LABELS } from '@/domain/ownership';
import { Link } from '@/ui/link';

const OwnersQuery = graphql(`
  query DiscoveryOwners {
    owners(numberElements: -1) {
      owners {
        id
        name
        ownershipType
      }
    }
  }
`);

interface OwnerFieldProps {
  value: number | null;
  onChange: (ownerId: number | null) => void;
  /** What null is called. */
  none: string;
}

export function OwnerField({ value, onChange, none }: OwnerFieldProps): ReactNode {
  const owners = useGraphql(OwnersQuery, {}).data?.owners.owners.filter(
    ({ ownershipType }) => ownershipType !== 'REJECTED',
  );
  const hint =
    owners?.length === 0 ? (
      <span>
        There are no{' '}
        <Link to="/inventory/owners" appearance="inline">
          owners
        </Link>{' '}
        yet.
      </span>
    ) : undefined;
  return (
    <Field label="Owner" hint={hint}>
      <Select value={value ?? ''} onChange={(_event, data) => onChange(Number(data.value) || null)}>
        <option value="">{none}</option>
        {owners?.map(({ id, name, ownershipType }) => (
          <option key={id} value={id}>
            {ownershipType === 'INTERNAL' ? name : `${name} (${OWNERSHIP_LABELS[ownershipType]})`}
          </option>
        ))}
      </Select>
    </Field>
  );
}
