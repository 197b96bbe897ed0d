import { builder } from '../../graphql/builder';
import { OrganisationType } from './graphql-types';
import type { Organisation } from './tables';

/** Other areas add their capability flags to it with `builder.objectFields`. Its source is the organisation. */
export const OrganisationSettingsType = builder.objectRef<Organisation>('OrganisationSettings').implement({
  fields: (t) => ({
    sessionTimeout: t.exposeInt('sessionTimeout', {
      nullable: true,
      description: 'The idle minutes after which a session ends. Null leaves the limit of the server.',
    }),
    isOtpRequired: t.exposeBoolean('isOtpRequired'),
    appRetentionDays: t.exposeInt('appRetentionDays', {
      nullable: true,
      description: 'For how long after its last scan an app file is kept. Null keeps all.',
    }),
    recordRetentionDays: t.exposeInt('recordRetentionDays', {
      nullable: true,
      description: "For how long a scan's traffic and run-time records are kept. Null keeps all.",
    }),
  }),
});

builder.objectField(OrganisationType, 'settings', (t) =>
  t.field({ type: OrganisationSettingsType, resolve: (organisation) => organisation }),
);
