import { builder } from '../../graphql/builder';
import { pageType, pagingArgs, payloadType, ResultType } from '../../graphql/common';
import { DeliveryStateType, DeliveryType, IntegrationKindType, IntegrationType } from './graphql-types';
import {
  dismissDelivery,
  listDeliveries,
  listIntegrations,
  retryDeliveries,
  retryDelivery,
} from './log-service';
import { setIntegrationEnabled } from './service';

const DeliveryPage = pageType('Deliveries', 'deliveries', DeliveryType);
const DeliveryPayload = payloadType('DeliveryPayload', 'delivery', DeliveryType);
const IntegrationPayload = payloadType('IntegrationPayload', 'integration', IntegrationType);

const RetriedType = builder.objectRef<{ count: number }>('RetriedDeliveries').implement({
  fields: (t) => ({ count: t.exposeInt('count', { description: 'How many had failed.' }) }),
});

builder.queryFields((t) => ({
  integrations: t.field({
    type: [IntegrationType],
    args: { kind: t.arg({ type: IntegrationKindType }) },
    resolve: (_root, { kind }, context) => listIntegrations(context, kind ?? undefined),
  }),
  deliveries: t.field({
    type: DeliveryPage,
    description: "The integrations' log, newest first.",
    args: {
      ...pagingArgs,
      kind: t.arg({ type: IntegrationKindType }),
      integrationId: t.arg.int(),
      states: t.arg({ type: [DeliveryStateType] }),
      search: t.arg.string({ description: 'In the title or the answer.' }),
    },
    resolve: (_root, filter, context) => listDeliveries(context, filter),
  }),
}));

builder.mutationFields((t) => ({
  setIntegrationEnabled: t.field({
    type: IntegrationPayload,
    description: 'Pauses or resumes. What waits is kept, and sent on resuming.',
    args: { integrationId: t.arg.int({ required: true }), enabled: t.arg.boolean({ required: true }) },
    resolve: (_root, { integrationId, enabled }, context) =>
      setIntegrationEnabled(context, integrationId, enabled),
  }),
  retryDelivery: t.field({
    type: DeliveryPayload,
    description: 'One that failed is tried again, and one that waits is tried now.',
    args: { deliveryId: t.arg.int({ required: true }) },
    resolve: (_root, { deliveryId }, context) => retryDelivery(context, deliveryId),
  }),
  dismissDelivery: t.field({
    type: ResultType,
    description: 'Takes one that has failed out of the log and the counts. It is never tried again.',
    args: { deliveryId: t.arg.int({ required: true }) },
    resolve: async (_root, { deliveryId }, context) => {
      await dismissDelivery(context, deliveryId);
      return { result: true };
    },
  }),
  retryDeliveries: t.field({
    type: RetriedType,
    description: 'Tries again all that failed, and ends the waits that failures have caused.',
    args: { integrationId: t.arg.int({ required: true }) },
    resolve: async (_root, { integrationId }, context) => ({
      count: await retryDeliveries(context, integrationId),
    }),
  }),
}));
