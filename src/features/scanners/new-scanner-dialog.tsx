import { Field, Input } from '@fluentui/react-components';
import { type ReactNode, useId, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useScannerChoices } from '@/api/scanner-choices';
import { useGraphqlMutation } from '@/api/use-graphql';
import { PUBLIC_ZONE } from '@/domain/asset';
import { MAX_SCANNER_NAME_LENGTH } from '@/domain/scanner';
import { FormDialog } from '@/ui/form-dialog';
import { KeyDialog } from './key-dialog';

const Create = graphql(`
  mutation CreateScanner($name: String!, $zone: String!) {
    createScanner(name: $name, zone: $zone) {
      key
      scanner {
        name
      }
    }
  }
`);

export function NewScannerDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [name, setName] = useState('');
  const [zone, setZone] = useState('');
  const listId = useId();
  const zones = new Set(useScannerChoices().map((scanner) => scanner.zone));
  const creation = useGraphqlMutation(Create, { quiet: true });
  const made = creation.data?.createScanner;
  if (made) return <KeyDialog name={made.scanner.name} secret={made.key} onClose={onClose} />;
  return (
    <FormDialog
      title="New scanner"
      submitLabel="Add"
      pending={creation.isPending}
      error={creation.error}
      onSubmit={() => creation.mutate({ name, zone })}
      onClose={onClose}
    >
      <Field label="Name" required>
        <Input
          value={name}
          maxLength={MAX_SCANNER_NAME_LENGTH}
          onChange={(_event, { value }) => setName(value)}
        />
      </Field>
      <Field
        label="Network zone"
        required
        hint={`One word for the network that it sees, such as office. The hosts that it finds belong to that zone, and scanners of one zone stand in for each other. The server's own zone is ${PUBLIC_ZONE}.`}
      >
        <Input
          list={listId}
          value={zone}
          spellCheck={false}
          onChange={(_event, { value }) => setZone(value)}
        />
      </Field>
      <datalist id={listId}>
        {[...zones].map((known) => (
          <option key={known}>{known}</option>
        ))}
      </datalist>
    </FormDialog>
  );
}
