import { can } from '../../access';
import type { Context } from '../../context';
import { batchOne } from '../../graphql/batch';
import { builder } from '../../graphql/builder';
import {
  MemberType,
  MeType,
  OrganisationResult,
  OrganisationType,
  RoleType,
  UserType,
} from './graphql-types';
import { listMembers } from './member-service';
import { canCreateOrganisation, enterOrganisation } from './organisation-service';
import { updateOrganisation } from './organisation-settings-service';
import { logosOf } from './organisation-settings-store';
import { OrganisationSettingsType } from './organisation-settings-type';
import type { Member } from './tables';

const loadLogo = batchOne(logosOf, (logo) => logo.organisationId);

async function membersOf(context: Context, organisationId: number): Promise<Member[]> {
  return listMembers(await enterOrganisation(context, organisationId));
}

export const OrganisationAccessType = builder.objectRef<Member>('OrganisationAccess').implement({
  fields: (t) => ({
    role: t.expose('role', { type: RoleType }),
    createdTime: t.expose('createdTime', { type: 'DateTime' }),
    organisationUser: t.field({ type: UserType, resolve: (member) => member }),
  }),
});

builder.objectFields(OrganisationType, (t) => ({
  website: t.exposeString('website', { nullable: true }),
  logoUrl: t.string({
    nullable: true,
    description: 'A data: URL.',
    resolve: async ({ id }, _, context) => (await loadLogo(context, id))?.image,
  }),
  createdTime: t.expose('createdTime', { type: 'DateTime' }),
  users: t.field({ type: [MemberType], resolve: ({ id }, _, context) => membersOf(context, id) }),
  organisationAccess: t.field({
    type: [OrganisationAccessType],
    resolve: ({ id }, _, context) => membersOf(context, id),
  }),
}));

builder.objectField(OrganisationSettingsType, 'hasObjectLevelAccess', (t) =>
  t.boolean({
    description: "Some member is limited to certain owners' assets, scans and tickets.",
    resolve: async ({ id }, _, context) =>
      (await membersOf(context, id)).some(({ ownerIds }) => ownerIds !== null),
  }),
);

builder.objectFields(MeType, (t) => ({
  isOwnerLimited: t.boolean({
    description: "The caller sees only some owners' assets, scans and tickets.",
    resolve: (_me, _, { access }) => access.role !== null && access.ownerIds !== null,
  }),
  organisationAccess: t.field({
    type: OrganisationAccessType,
    nullable: true,
    description: "The caller's membership of the current organisation.",
    async resolve({ id }, _, context) {
      if (!can(context.access, 'ATTACK_SURFACE_READ')) return null;
      return (await listMembers(context)).find((member) => member.id === id);
    },
  }),
}));

builder.queryField('canCreateOrganisation', (t) =>
  t.boolean({ resolve: (_root, _, context) => canCreateOrganisation(context) }),
);

builder.mutationField('updateOrganisation', (t) =>
  t.field({
    type: OrganisationResult,
    description:
      'What is left out stays as it is. Null clears the website, the logo, the timeout and a retention.',
    args: {
      name: t.arg.string(),
      prefix: t.arg.string({ description: 'For new tickets. Those that exist keep their keys.' }),
      website: t.arg.string(),
      logo: t.arg({ type: 'Upload' }),
      sessionTimeout: t.arg.int({ description: 'In idle minutes.' }),
      isOtpRequired: t.arg.boolean(),
      appRetentionDays: t.arg.int({ description: 'Null keeps all app files.' }),
      recordRetentionDays: t.arg.int({ description: 'Null keeps all traffic and run-time records.' }),
    },
    resolve: (_root, input, context) => updateOrganisation(context, input),
  }),
);
