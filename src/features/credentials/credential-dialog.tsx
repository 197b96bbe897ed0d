import { Field, Input, Select, Textarea } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphqlMutation } from '@/api/use-graphql';
import { CREDENTIAL_KINDS, CREDENTIAL_LABELS, type CredentialKind } from '@/domain/credential';
import { Muted } from '@/ui/detail-frame';
import { FormDialog } from '@/ui/form-dialog';
import type { CredentialRow } from './credentials';
import { KIND_FORMS } from './kind-forms';
import { newRow, RowsField, type TypedRow } from './rows-field';

const Create = graphql(`
  mutation CreateTestCredentials($input: TestCredentialsInput!) {
    createTestCredentials(testCredentials: $input) {
      testCredentials {
        id
      }
    }
  }
`);

const Replace = graphql(`
  mutation ReplaceTestCredentials($id: Int!, $input: TestCredentialsInput!) {
    updateTestCredentials(credentialId: $id, testCredentials: $input) {
      __typename
    }
  }
`);

interface CredentialDialogProps {
  replaced?: CredentialRow;
  onCreated?: (id: number) => void;
  onClose: () => void;
}

export function CredentialDialog({ replaced, onCreated, onClose }: CredentialDialogProps): ReactNode {
  const [kind, setKind] = useState<CredentialKind>(replaced?.kind ?? 'loginPassword');
  const [name, setName] = useState(replaced?.name ?? '');
  const [hosts, setHosts] = useState(replaced?.hosts.join(', ') ?? '');
  const [texts, setTexts] = useState<TypedRow>({});
  const [lists, setLists] = useState<Record<string, TypedRow[]>>({});
  const { use, fields = [], list } = KIND_FORMS[kind];
  const rows = list ? (lists[kind] ?? [newRow(list.noun)]) : [];

  const create = useGraphqlMutation(Create, {
    quiet: true,
    success: 'Test credentials saved',
    onSuccess({ createTestCredentials }) {
      onCreated?.(createTestCredentials.testCredentials.id);
      onClose();
    },
  });
  const replace = useGraphqlMutation(Replace, {
    quiet: true,
    success: 'Test credentials replaced',
    onSuccess: onClose,
  });

  function save(): void {
    const filled = rows.filter(({ action: _action, ...typed }) => Object.values(typed).some(Boolean));
    const values = list
      ? { [list.name]: filled }
      : Object.fromEntries(fields.map((field) => [field.name, texts[field.name]]));
    const input = { name, hosts: [hosts], [kind === 'totp' ? 'totp2fa' : kind]: values };
    if (replaced) replace.mutate({ id: replaced.id, input });
    else create.mutate({ input });
  }

  return (
    <FormDialog
      title={replaced ? `Replace ${replaced.name}` : 'New test credentials'}
      submitLabel="Save"
      width={600}
      pending={create.isPending || replace.isPending}
      error={create.error ?? replace.error}
      onSubmit={save}
      onClose={onClose}
    >
      {replaced ? (
        <Muted>Stored values are never shown, so enter all of them again.</Muted>
      ) : (
        <Field label="Name" hint="Scans and findings show it as the login that was used.">
          <Input value={name} onChange={(_event, { value }) => setName(value)} />
        </Field>
      )}
      <Field label="Type" hint={use}>
        <Select value={kind} onChange={(_event, { value }) => setKind(value as CredentialKind)}>
          {CREDENTIAL_KINDS.map((one) => (
            <option key={one} value={one}>
              {CREDENTIAL_LABELS[one]}
            </option>
          ))}
        </Select>
      </Field>
      {fields.map(({ name: field, label, look, hint }) => {
        const props = {
          value: texts[field] ?? '',
          onChange: (_event: unknown, { value }: { value: string }) => setTexts({ ...texts, [field]: value }),
        };
        return (
          <Field key={field} label={label} hint={hint}>
            {look === 'pem' ? (
              <Textarea rows={4} spellCheck={false} {...props} />
            ) : (
              <Input
                type={look ? 'password' : 'text'}
                autoComplete={look ? 'new-password' : 'off'}
                {...props}
              />
            )}
          </Field>
        );
      })}
      {list && (
        <RowsField noun={list.noun} rows={rows} onChange={(next) => setLists({ ...lists, [kind]: next })} />
      )}
      <Field
        label="Only for these hosts"
        hint="Such as shop.example.com, *.example.com. If empty, a colleague can send them to any site by scanning it."
      >
        <Input value={hosts} onChange={(_event, { value }) => setHosts(value)} />
      </Field>
    </FormDialog>
  );
}
