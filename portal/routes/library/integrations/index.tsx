import { makeStyles, tokens } from '@fluentui/react-components';
import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { usePermissions } from '@/api/me';
import { PlanGap } from '@/features/integrations/plan-gap';
import { CardGrid } from '@/ui/card-grid';
import { Muted, Row, Section, Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { PageHeader } from '@/ui/page-header';
import { type Integration, INTEGRATION_GROUPS, INTEGRATIONS } from '../../../integrations';

export const Route = createFileRoute('/library/integrations/')({
  component: Page,
  staticData: { permission: 'READ' },
});

const useStyles = makeStyles({
  card: {
    display: 'grid',
    alignContent: 'start',
    gap: '8px',
    padding: '16px',
    border: `1px solid ${tokens.colorNeutralStroke2}`,
    borderRadius: tokens.borderRadiusLarge,
    backgroundColor: tokens.colorNeutralBackground1,
    ':hover': { textDecorationLine: 'none', backgroundColor: tokens.colorNeutralBackground1Hover },
  },
  icon: { fontSize: '22px', color: tokens.colorBrandForeground1 },
});

function Card({ integration }: { integration: Integration }): ReactNode {
  const { name, summary, icon: Icon, path, Status } = integration;
  const styles = useStyles();
  return (
    <Link to={path} appearance="plain" className={styles.card}>
      <Row>
        <Icon className={styles.icon} />
        <strong>{name}</strong>
        {Status && <Status />}
      </Row>
      <Muted>{summary}</Muted>
    </Link>
  );
}

function Page(): ReactNode {
  const permissions = usePermissions();
  const offered = INTEGRATIONS.filter(({ permission }) => permissions.includes(permission));
  const groups = Object.entries(INTEGRATION_GROUPS)
    .map(([name, title]) => ({ title, members: offered.filter(({ group }) => group === name) }))
    .filter(({ members }) => members.length > 0);
  return (
    <>
      <PageHeader
        title="Integrations"
        description={
          <>
            What your role can connect to Glacis.{' '}
            {!permissions.includes('ADMIN') && 'An admin connects trackers, chat and sign-in. '}
            <Link to="/docs/integrations" appearance="inline">
              How they work
            </Link>
          </>
        }
      />
      <Stack gap={20}>
        <PlanGap />
        {groups.map(({ title, members }) => (
          <Section key={title} title={title} bare>
            <CardGrid steady width={300}>
              {members.map((integration) => (
                <Card key={integration.name} integration={integration} />
              ))}
            </CardGrid>
          </Section>
        ))}
      </Stack>
    </>
  );
}
