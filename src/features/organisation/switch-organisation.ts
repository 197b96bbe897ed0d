import { useQueryClient } from '@tanstack/react-query';
import { request } from '@/api/client';
import { graphql } from '@/api/graphql';
import { useHost } from '@/api/host-context';
import { BARRIER_MESSAGES } from '@/domain/barrier';
import { messageOf } from '@/domain/errors';
import { alerts } from '@/ui/alerts';

const SwitchOrganisation = graphql(`
  mutation SwitchOrganisation($organisationId: Int!) {
    switchOrganisation(organisationId: $organisationId) {
      organisation {
        id
      }
    }
  }
`);

/** The choice holds here at once. The server is told so that the next login starts there too. */
export function useSwitchOrganisation(): (organisationId: number) => Promise<void> {
  const host = useHost();
  const client = useQueryClient();
  return async (organisationId) => {
    host.chooseOrganisation(String(organisationId));
    void client.resetQueries();
    host.openLink('/onboarding/switched');
    try {
      await request(host, SwitchOrganisation, { organisationId });
    } catch (error) {
      // The page that now opens explains a sign-in policy.
      if (Object.values(BARRIER_MESSAGES).includes(messageOf(error))) return;
      alerts.error(`Error switching organisation. ${messageOf(error)}`);
    }
  };
}
