import { PersonAddRegular } from '@fluentui/react-icons';
import { createFileRoute } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useMe, usePermission } from '@/api/me';
import { MemberResetDialog } from '@/features/account/member-reset-dialog';
import { GrantDialog } from '@/features/assets/owners/grant-dialog';
import { OwnerGrants } from '@/features/assets/owners/owner-grants';
import { AddMemberDialog } from '@/features/organisation/add-member-dialog';
import { MemberTable } from '@/features/organisation/member-table';
import type { Member } from '@/features/organisation/members';
import { Link } from '@/ui/link';
import { PageHeader } from '@/ui/page-header';

export const Route = createFileRoute('/settings/access')({
  component: Page,
  staticData: { permission: 'ATTACK_SURFACE_READ' },
});

function Page(): ReactNode {
  const { organisation, isConfined } = useMe() ?? {};
  const isAdmin = usePermission('ADMIN');
  const [adding, setAdding] = useState(false);
  const [grantee, setGrantee] = useState<Member>();
  const [forgetful, setForgetful] = useState<Member>();
  if (!organisation) return null;
  return (
    <>
      <PageHeader
        title="Access"
        description={
          <>
            The members of {organisation.name}, and what each may do.{' '}
            {isAdmin && (
              <Link to="/settings/invitations" appearance="inline">
                Who is invited
              </Link>
            )}
          </>
        }
        actions={[
          {
            label: 'Add member',
            icon: <PersonAddRegular />,
            shortcut: 'c',
            permission: 'ADMIN',
            primary: true,
            run: () => setAdding(true),
          },
        ]}
      />
      <MemberTable
        organisationId={organisation.id}
        onGrant={setGrantee}
        onReset={isConfined ? undefined : setForgetful}
      />
      {forgetful && <MemberResetDialog member={forgetful} onClose={() => setForgetful(undefined)} />}
      {grantee && (
        <GrantDialog
          organisationId={organisation.id}
          member={grantee}
          onClose={() => setGrantee(undefined)}
        />
      )}
      {adding && (
        <AddMemberDialog
          organisationId={organisation.id}
          Grants={OwnerGrants}
          onClose={() => setAdding(false)}
        />
      )}
    </>
  );
}
