import { createIntegration } from '@/server/areas/integrations/service';

const settings = { events: [], minimumRisk: 'HIGH', ownerIds: [], digestSeconds: 30 };

/** It has no secret, so whatever is queued for it ends without a call. */
async function integrationOf({ server, admin, SECRET }) {
  const { id } = await createIntegration(server.contextOf(admin), 'SLACK', { name: SECRET, settings });
  const { organisationId } = admin;
  const failed = { kind: 'none', data: '{}', title: SECRET, state: 'FAILED', attempts: 1 };
  const delivery = await server.platform.db
    .insertInto('delivery')
    .values({ organisationId, integrationId: id, ...failed })
    .returning('id')
    .executeTakeFirstOrThrow();
  return { id, deliveryId: delivery.id };
}

export default {
  integrations: {
    needs: 'ADMIN',
    foreign: 'own',
    call: async (world) => (await integrationOf(world)) && ['{ integrations { name failedCount } }'],
  },
  deliveries: {
    needs: 'ADMIN',
    foreign: 'own',
    call: async (world) => [
      'query ($id: Int) { deliveries(integrationId: $id) { deliveries { title integrationName } } }',
      { id: (await integrationOf(world)).id },
    ],
  },
  setIntegrationEnabled: {
    needs: 'ADMIN',
    call: async (world) => [
      'mutation ($id: Int!) { setIntegrationEnabled(integrationId: $id, enabled: false) { integration { name } } }',
      { id: (await integrationOf(world)).id },
    ],
  },
  retryDelivery: {
    needs: 'ADMIN',
    call: async (world) => [
      'mutation ($id: Int!) { retryDelivery(deliveryId: $id) { delivery { title } } }',
      { id: (await integrationOf(world)).deliveryId },
    ],
  },
  dismissDelivery: {
    needs: 'ADMIN',
    call: async (world) => [
      'mutation ($id: Int!) { dismissDelivery(deliveryId: $id) { result } }',
      { id: (await integrationOf(world)).deliveryId },
    ],
  },
  retryDeliveries: {
    needs: 'ADMIN',
    call: async (world) => [
      'mutation ($id: Int!) { retryDeliveries(integrationId: $id) { count } }',
      { id: (await integrationOf(world)).id },
    ],
  },
};
