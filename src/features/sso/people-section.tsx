import { Button, Field, Input, makeStyles, Switch } from '@fluentui/react-components';
import type { VariablesOf } from 'gql.tada';
import { type ReactNode, useId, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphqlMutation } from '@/api/use-graphql';
import { Muted, Row, Section, Stack } from '@/ui/detail-frame';
import { Notice } from '@/ui/notice';
import { RoleField } from '@/ui/role-field';
import { RoleMappings } from './role-mappings';
import type { Connection } from './saml';

const Update = graphql(`
  mutation UpdateSamlSettings($settings: SamlSettingsInput!) {
    updateSamlSettings(settings: $settings) {
      saml {
        entityId
      }
    }
  }
`);

type Changes = Partial<Pick<Connection, keyof VariablesOf<typeof Update>['settings']>>;
type AttributeName = Extract<keyof Changes, `${string}Attribute`>;

const useStyles = makeStyles({
  columns: {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fit, minmax(200px, 1fr))',
    gap: '12px',
    alignItems: 'start',
  },
});

export function PeopleSection({
  connection,
  isInPlan,
}: {
  connection: Connection;
  isInPlan: boolean;
}): ReactNode {
  const styles = useStyles();
  const listId = useId();
  const [changes, setChanges] = useState<Changes>({});
  const saving = useGraphqlMutation(Update, { quiet: true, success: 'Settings saved' });
  const draft = { ...connection, ...changes };
  const edit = (more: Changes): void => setChanges({ ...changes, ...more });
  const attributeField = (
    name: AttributeName,
    label: string,
    placeholder: string,
    hint?: string,
  ): ReactNode => (
    <Field label={label} hint={hint}>
      <Input
        list={listId}
        placeholder={placeholder}
        value={draft[name]}
        onChange={(_event, { value }) => edit({ [name]: value })}
      />
    </Field>
  );
  const mapsRoles = draft.roleAttribute.trim() !== '';

  return (
    <Section title="3. Choose who gets which role">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          saving.mutate({ settings: mapsRoles ? changes : { ...changes, roleMappings: [] } });
        }}
      >
        <Stack>
          <Field label="Login name" hint="What members type on the single sign-on page.">
            <Input value={draft.loginName} onChange={(_event, { value }) => edit({ loginName: value })} />
          </Field>
          <div className={styles.columns}>
            {attributeField('emailAttribute', 'Email attribute', 'The usual names, or the NameID')}
            {attributeField('firstNameAttribute', 'First name attribute', 'The usual names')}
            {attributeField('lastNameAttribute', 'Last name attribute', 'The usual names')}
          </div>
          <datalist id={listId}>
            {connection.seenAttributes.map((name) => (
              <option key={name} value={name} />
            ))}
          </datalist>
          {connection.seenAttributes.length > 0 && (
            <Muted>Your provider last sent: {connection.seenAttributes.join(', ')}.</Muted>
          )}
          <Field hint="Otherwise only members and invited people can log in.">
            <Switch
              label="Make an account at a person's first login"
              checked={draft.createsAccounts}
              onChange={(_event, { checked }) => edit({ createsAccounts: checked })}
            />
          </Field>
          {attributeField(
            'roleAttribute',
            'Role attribute',
            'Such as groups',
            mapsRoles
              ? 'Every login sets the role, yours too: that of the first value that matches, or else the default. The last admin stays Admin.'
              : 'While this is empty, newcomers get the default role, and you change roles under Access.',
          )}
          {mapsRoles && (
            <RoleMappings mappings={draft.roleMappings} onChange={(roleMappings) => edit({ roleMappings })} />
          )}
          <RoleField
            label="Default role"
            role={draft.defaultRole}
            onChange={(defaultRole) => edit({ defaultRole })}
          />
          {saving.error && <Notice type="error">{saving.error.message}</Notice>}
          <Row>
            <Button
              type="submit"
              appearance="primary"
              disabled={!isInPlan}
              disabledFocusable={saving.isPending}
            >
              Save
            </Button>
          </Row>
        </Stack>
      </form>
    </Section>
  );
}
