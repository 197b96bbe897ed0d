import { Link as FluentLink } from '@fluentui/react-components';
import { AddRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { useHost } from '@/api/host-context';
import { useMe, usePermission } from '@/api/me';
import { useGraphql } from '@/api/use-graphql';
import { Muted, Properties, Row, Section, Stack } from '@/ui/detail-frame';
import { PageHeader } from '@/ui/page-header';
import { Loaded } from '@/ui/states';
import { ArchiveCard, ArchivedOrganisations } from './archive';
import { GeneralCard } from './general-card';
import { RetentionCard } from './retention-card';
import { SettingsQuery } from './settings';
import { SignInCard } from './sign-in-card';
import { useSwitchOrganisation } from './switch-organisation';

interface Relative {
  id: number;
  name: string;
}

function Family({ parent, offspring }: { parent: Relative | null; offspring: Relative[] }): ReactNode {
  const switchTo = useSwitchOrganisation();
  const linkTo = ({ id, name }: Relative): ReactNode => (
    <FluentLink key={id} title={`Switch to ${name}`} onClick={() => switchTo(id)}>
      {name}
    </FluentLink>
  );
  if (!parent && offspring.length === 0) return null;
  return (
    <Section title="Related organisations">
      <Properties
        values={{
          Parent: parent && linkTo(parent),
          Children: offspring.length > 0 && <Row gap={12}>{offspring.map(linkTo)}</Row>,
        }}
      />
      <Muted>You see those that you belong to. They share no members, data or settings.</Muted>
    </Section>
  );
}

export function OrganisationSettings(): ReactNode {
  const host = useHost();
  const { canCreateOrganisation, isConfined } = useMe() ?? {};
  const isAdmin = usePermission('ADMIN');
  const query = useGraphql(SettingsQuery, {});
  const create = {
    label: 'New organisation',
    icon: <AddRegular />,
    run: () => host.openLink('/settings/new'),
  };
  return (
    <div style={{ maxWidth: 720 }}>
      <PageHeader
        title="Organisation"
        description="Its name, how members log in, and how long its data is kept."
        actions={canCreateOrganisation ? [create] : []}
      />
      <Loaded query={query}>
        {({ me: { organisation, organisations } }) =>
          organisation && (
            <Stack key={organisation.id}>
              <GeneralCard organisation={organisation} />
              <SignInCard organisation={organisation} />
              <RetentionCard organisation={organisation} />
              <Family
                parent={organisation.parentOrganisation}
                offspring={organisations.filter((other) => other.parentOrganisation?.id === organisation.id)}
              />
              {isAdmin && !isConfined && <ArchiveCard organisation={organisation} />}
              {isAdmin && isConfined && (
                <Muted>To archive this organisation or create another, log in with a password.</Muted>
              )}
              <ArchivedOrganisations />
            </Stack>
          )
        }
      </Loaded>
    </div>
  );
}
