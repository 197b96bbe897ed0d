import { Button, Field, Select } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { ApiError } from '@/api/api-error';
import { request } from '@/api/client';
import { graphql } from '@/api/graphql';
import { useMe } from '@/api/me';
import { EXTENSIONS_PATH } from '@/domain/pairing';
import { ROLE_LABELS } from '@/domain/roles';
import { alerts } from '@/ui/alerts';
import { confirm } from '@/ui/confirm';
import { Properties, Row, Section } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { pageHost } from '../page-host';
import { writeStored } from '../stored';

const TIMEOUT_MS = 5000;

const Unpair = graphql(`
  mutation Unpair {
    logout {
      message
    }
  }
`);

/** The token is forgotten first, so that the worker does not take its end for a revocation. */
async function unpair(): Promise<void> {
  const message = 'The extension forgets its token, and the server revokes it.';
  if (!(await confirm({ title: 'Unpair this browser?', message, confirmLabel: 'Unpair', danger: true })))
    return;
  const session = pageHost.session();
  await writeStored({ pairing: undefined });
  try {
    const connection = { session: () => session, onUnauthorised: () => undefined };
    await request(connection, Unpair, {}, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  } catch (error) {
    if (error instanceof ApiError && error.status === 401) return;
    alerts.error('Unpaired here, but the server did not answer. Revoke this browser in the portal too.');
  }
}

export function ServerSection(): ReactNode {
  const me = useMe();
  const { serverUrl, organisationId } = pageHost.session();
  return (
    <Section title="Server">
      <Properties
        values={{
          Address: <Link to="/">{serverUrl}</Link>,
          Account: me?.email,
          Role: me?.role && ROLE_LABELS[me.role],
        }}
      />
      {me && (
        <Field label="Organisation" hint="Lookups, notifications and the badge are this organisation's.">
          <Select value={organisationId} onChange={(_event, { value }) => pageHost.chooseOrganisation(value)}>
            {!me.organisation && <option value={organisationId}>Choose one</option>}
            {me.organisations.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </Select>
        </Field>
      )}
      <Row gap={16}>
        <Button onClick={unpair}>Unpair</Button>
        <Link to={EXTENSIONS_PATH}>Your paired browsers</Link>
      </Row>
    </Section>
  );
}
