import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { CredentialList } from '@/features/credentials/credential-list';
import { CREDENTIAL_SEARCH } from '@/features/credentials/credentials';
import { useListPage } from '../../use-list-page';

export const Route = createFileRoute('/library/testcredentials')({
  component: Page,
  staticData: { permission: 'READ' },
});

function Page(): ReactNode {
  return <CredentialList {...useListPage(CREDENTIAL_SEARCH)} />;
}
