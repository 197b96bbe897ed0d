import { Button, makeStyles } from '@fluentui/react-components';
import { ArrowDownloadRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { useGraphql } from '@/api/use-graphql';
import { missingFeature } from '@/domain/feature';
import { CopyField } from '@/ui/copy-field';
import { Muted, Row, Section, Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { Notice } from '@/ui/notice';
import { Loaded } from '@/ui/states';
import { RelativeTime } from '@/ui/time';
import { EnforcementSection } from './enforcement-section';
import { PeopleSection } from './people-section';
import { ProviderSection } from './provider-section';
import { type Connection, type Saml, SamlQuery } from './saml';

const useStyles = makeStyles({ page: { maxWidth: '860px' } });

function LastError({ connection }: { connection: Connection }): ReactNode {
  const { lastError, lastErrorTime, lastLoginTime } = connection;
  if (!lastErrorTime) return null;
  const overtaken = lastLoginTime !== null && lastLoginTime > lastErrorTime;
  return (
    <Notice type={overtaken ? 'info' : 'error'}>
      A login was refused <RelativeTime time={lastErrorTime} />
      {overtaken && ', and one has worked since'}. {lastError}
    </Notice>
  );
}

function OurSection({ saml: { entityId, acsUrl } }: { saml: Saml }): ReactNode {
  return (
    <Section title="1. Tell your provider about Glacis">
      <Muted>
        Make a SAML 2.0 application at your identity provider, from our metadata or from these two values.
      </Muted>
      <CopyField label="Entity ID (audience)" value={entityId} />
      <CopyField label="Assertion consumer service (reply URL)" value={acsUrl} />
      <Row>
        <Button as="a" href={entityId} icon={<ArrowDownloadRegular />}>
          Download metadata
        </Button>
      </Row>
    </Section>
  );
}

export function SamlSettings(): ReactNode {
  const styles = useStyles();
  return (
    <Loaded query={useGraphql(SamlQuery, {})}>
      {({ saml }) => (
        <Stack className={styles.page}>
          {!saml.isInPlan && (
            <Notice type="warning" action={<Link to="/plans/select">Plans</Link>}>
              {missingFeature('SSO')}{' '}
              {saml.connection && 'Logins keep working, and you can renew the certificates.'}
            </Notice>
          )}
          {saml.connection && <LastError connection={saml.connection} />}
          {saml.connection?.hasPasswordAdmin === false && (
            <Notice type="warning">
              No admin has a password. Invite one, so that someone can get in if the provider fails.
            </Notice>
          )}
          <OurSection saml={saml} />
          <ProviderSection saml={saml} />
          {saml.connection && (
            <>
              <PeopleSection connection={saml.connection} isInPlan={saml.isInPlan} />
              <EnforcementSection connection={saml.connection} isInPlan={saml.isInPlan} />
            </>
          )}
        </Stack>
      )}
    </Loaded>
  );
}
