import { Button, Dropdown, Field, makeStyles, Option } from '@fluentui/react-components';
import { AddRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { useGraphql } from '@/api/use-graphql';
import { CREDENTIAL_LABELS } from '@/domain/credential';
import { Muted } from '@/ui/detail-frame';
import { PHONE } from '@/ui/theme';
import { CredentialDialog } from './credential-dialog';
import { CredentialsQuery } from './credentials';

const useStyles = makeStyles({
  line: {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr) auto',
    gap: '8px',
    [PHONE]: { gridTemplateColumns: 'minmax(0, 1fr)' },
  },
});

const FOR_A_SCAN = {
  hint: 'The scan logs in with them, and says whether that worked.',
  none: 'None: scan as a visitor',
};

interface CredentialPickerProps {
  value: number[];
  onChange: (ids: number[]) => void;
  /** `none` says what choosing none means. */
  words?: { hint: string; none: string };
}

export function CredentialPicker({ value, onChange, words = FOR_A_SCAN }: CredentialPickerProps): ReactNode {
  const styles = useStyles();
  const [adding, setAdding] = useState(false);
  const { data, error } = useGraphql(CredentialsQuery, { numberElements: 1000 });
  const all = data?.testCredentials.testCredentials ?? [];
  const chosen = all.filter(({ id }) => value.includes(id));
  return (
    <>
      <Field label="Test credentials" hint={words.hint} validationMessage={error?.message}>
        <div className={styles.line}>
          <Dropdown
            multiselect
            disabled={all.length === 0}
            placeholder={all.length === 0 ? 'None saved yet' : words.none}
            value={chosen.map(({ name }) => name).join(', ')}
            selectedOptions={chosen.map(({ id }) => String(id))}
            onOptionSelect={(_event, { selectedOptions }) => onChange(selectedOptions.map(Number))}
          >
            {all.map(({ id, name, kind }) => (
              <Option key={id} value={String(id)} text={name}>
                {name} <Muted>{CREDENTIAL_LABELS[kind]}</Muted>
              </Option>
            ))}
          </Dropdown>
          <Button icon={<AddRegular />} onClick={() => setAdding(true)}>
            New credentials
          </Button>
        </div>
      </Field>
      {adding && (
        <CredentialDialog onCreated={(id) => onChange([...value, id])} onClose={() => setAdding(false)} />
      )}
    </>
  );
}
