import { Field, Input, Select } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphqlMutation } from '@/api/use-graphql';
import { MAX_KEY_NAME_LENGTH } from '@/domain/api-key';
import type { Role } from '@/domain/roles';
import { Muted } from '@/ui/detail-frame';
import { FormDialog } from '@/ui/form-dialog';
import { RoleField } from '@/ui/role-field';
import { SecretDialog } from '@/ui/secret-dialog';
import { formatDate } from '@/ui/time';
import { CurlExample } from './curl-example';
import { OwnerLimitField } from './owner-limit-field';

const Create = graphql(`
  mutation CreateApiKey($name: String, $role: Role, $ownerIds: [Int!], $expiryDate: DateTime) {
    createApiKey(name: $name, role: $role, ownerIds: $ownerIds, expiryDate: $expiryDate) {
      secretKey
    }
  }
`);

const CreateForPipeline = graphql(`
  mutation CreatePipelineKey($name: String, $ownerIds: [Int!], $expiryDate: DateTime) {
    createPipelineKey(name: $name, ownerIds: $ownerIds, expiryDate: $expiryDate) {
      secretKey
    }
  }
`);

const LIVES_IN_DAYS = [7, 30, 90, 180, 365, 730];

const endOf = (days: number): Date => new Date(Date.now() + days * 86_400_000);

interface NewKeyDialogProps {
  /** The name of a CI system, whose key has the User role. */
  pipeline?: string;
  onClose: () => void;
}

export function NewKeyDialog({ pipeline, onClose }: NewKeyDialogProps): ReactNode {
  const [name, setName] = useState(pipeline ?? '');
  const [role, setRole] = useState<Role>('USER');
  const [ownerIds, setOwnerIds] = useState<number[]>([]);
  const [days, setDays] = useState(90);
  const general = useGraphqlMutation(Create, { quiet: true });
  const forPipeline = useGraphqlMutation(CreateForPipeline, { quiet: true });
  const made = general.data?.createApiKey ?? forPipeline.data?.createPipelineKey;
  if (made) {
    return (
      <SecretDialog title="Copy your key" label="Key" secret={made.secretKey} onClose={onClose}>
        <CurlExample apiKey={made.secretKey} />
      </SecretDialog>
    );
  }

  const creation = pipeline ? forPipeline : general;
  const limitable = role !== 'ADMIN';
  function create(): void {
    const expiryDate = days ? endOf(days).toISOString() : null;
    const terms = { name, ownerIds: limitable ? ownerIds : [], expiryDate };
    if (pipeline) forPipeline.mutate(terms);
    else general.mutate({ ...terms, role });
  }
  return (
    <FormDialog
      title={pipeline ? `New key for ${pipeline}` : 'New API key'}
      submitLabel="Create"
      pending={creation.isPending}
      error={creation.error}
      onSubmit={create}
      onClose={onClose}
    >
      <Field label="Name" hint="What the key does is recorded under this name.">
        <Input
          value={name}
          maxLength={MAX_KEY_NAME_LENGTH}
          onChange={(_event, { value }) => setName(value)}
        />
      </Field>
      {pipeline ? (
        <Muted>It gets the User role, which a scan needs.</Muted>
      ) : (
        <RoleField role={role} onChange={setRole} />
      )}
      {limitable && (
        <OwnerLimitField
          ownerIds={ownerIds}
          onChange={setOwnerIds}
          required={role === 'ATTACK_SURFACE_AUDITOR'}
        />
      )}
      <Field label="Expires" hint={days ? `On ${formatDate(endOf(days))}.` : 'It works until it is revoked.'}>
        <Select value={days} onChange={(_event, { value }) => setDays(Number(value))}>
          {LIVES_IN_DAYS.map((life) => (
            <option key={life} value={life}>
              In {life} days
            </option>
          ))}
          <option value={0}>Never</option>
        </Select>
      </Field>
    </FormDialog>
  );
}
