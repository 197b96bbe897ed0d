import { Button, Field, Input, Radio, RadioGroup, Select } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql, useGraphqlMutation } from '@/api/use-graphql';
import { CREDENTIAL_LABELS, isCredentialFor } from '@/domain/credential';
import type { UiPurpose } from '@/domain/ui-rule';
import type { UiStep } from '@/domain/ui-step';
import { CredentialsQuery } from '@/features/credentials/credentials';
import { Muted, Row, Stack } from '@/ui/detail-frame';
import { Notice } from '@/ui/notice';
import { DeedList } from './deed-list';
import { forgetRecording } from './recorder';
import type { Recorded } from './recording';

const SaveRecording = graphql(`
  mutation SaveRecording($uiRule: UiRuleInput!, $newCredentials: [TestCredentialsInput!]) {
    createUiRule(uiRule: $uiRule, newCredentials: $newCredentials) {
      uiRule {
        id
      }
    }
  }
`);

type NeededKind = 'loginPassword' | 'totp' | 'custom';

export function Review({ recorded, site }: { recorded: Recorded; site: string }): ReactNode {
  const { steps, account, fields, asksForCode, hosts } = recorded;
  const [purpose, setPurpose] = useState<UiPurpose>(hosts.length > 0 ? 'login' : 'walk');
  const [name, setName] = useState(`${purpose === 'login' ? 'Log in to' : 'Walk through'} ${site}`);
  const [expected, setExpected] = useState('');
  const [totpSecret, setTotpSecret] = useState('');
  /** A kind without an id gets new credentials. */
  const [storedIds, setStoredIds] = useState<Partial<Record<NeededKind, number>>>({});
  const stored =
    useGraphql(CredentialsQuery, { numberElements: 1000 }).data?.testCredentials.testCredentials ?? [];
  const { mutate, isPending, error } = useGraphqlMutation(SaveRecording, {
    quiet: true,
    onSuccess: ({ createUiRule }) => forgetRecording(createUiRule.uiRule.id),
  });
  const needs = [
    ...(account ? [{ kind: 'loginPassword', values: { loginPassword: account } } as const] : []),
    ...(asksForCode ? [{ kind: 'totp', values: { totp2fa: { totpSecret } } } as const] : []),
    ...(fields.length > 0 ? [{ kind: 'custom', values: { custom: { credentials: fields } } } as const] : []),
  ];

  function save(): void {
    const last: UiStep[] = expected.trim() ? [{ action: 'expect', text: expected }] : [];
    mutate({
      uiRule: {
        name,
        purpose,
        steps: [...steps, ...last],
        credentialIds: needs.flatMap(({ kind }) => storedIds[kind] ?? []),
      },
      newCredentials: needs
        .filter(({ kind }) => !storedIds[kind])
        .map(({ values }) => ({ ...values, hosts })),
    });
  }

  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (!isPending) save();
      }}
    >
      <Stack gap={12}>
        <DeedList steps={steps} />
        <Field label="Name" required>
          <Input value={name} onChange={(_event, { value }) => setName(value)} />
        </Field>
        <RadioGroup aria-label="Purpose" layout="horizontal" value={purpose}>
          <Radio value="login" label="Login" onChange={() => setPurpose('login')} />
          <Radio value="walk" label="Walk" onChange={() => setPurpose('walk')} />
        </RadioGroup>
        <Field label="Text to expect at the end" hint="Optional. Words that show only if the steps worked.">
          <Input value={expected} onChange={(_event, { value }) => setExpected(value)} />
        </Field>
        {needs.map(({ kind }) => (
          <Field key={kind} label={CREDENTIAL_LABELS[kind]}>
            <Select
              select={{ style: { width: '100%' } }}
              value={storedIds[kind] ?? ''}
              onChange={(_event, { value }) =>
                setStoredIds({ ...storedIds, [kind]: value ? Number(value) : undefined })
              }
            >
              <option value="">New test credentials</option>
              {stored
                .filter((one) => one.kind === kind && hosts.every((host) => isCredentialFor(one.hosts, host)))
                .map((one) => (
                  <option key={one.id} value={one.id}>
                    {one.name}
                  </option>
                ))}
            </Select>
          </Field>
        ))}
        {asksForCode && !storedIds.totp && (
          <Field
            label="Setup key of the authenticator"
            required
            hint="The code that you typed works once. A scan makes its own."
          >
            <Input
              type="password"
              autoComplete="off"
              value={totpSecret}
              onChange={(_event, { value }) => setTotpSecret(value)}
            />
          </Field>
        )}
        {needs.some(({ kind }) => !storedIds[kind]) && (
          <Muted>
            What you typed is sent to your Glacis server, stored encrypted, and used only on{' '}
            {hosts.join(', ')}. Any member who may start scans can use it, so save only a test account.
          </Muted>
        )}
        {error && <Notice type="error">{error.message}</Notice>}
        <Row>
          <Button type="submit" appearance="primary" disabledFocusable={isPending}>
            Save rule
          </Button>
          <Button onClick={() => forgetRecording()}>Discard</Button>
        </Row>
      </Stack>
    </form>
  );
}
