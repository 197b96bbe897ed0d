import { randomUUID } from 'node:crypto';

async function invited({ admin, SECRET }, email = `${SECRET}-${randomUUID()}@example.test`) {
  const { invitationUrl } = await admin.call(
    `mutation { addUserOrganisation(organisationId: ${admin.organisationId}, email: "${email}", role: "Reader") { invitationUrl } }`,
  );
  const { id } = (await admin.call('{ invitations { id email } }')).find((one) => one.email === email);
  return { id, token: new URL(invitationUrl).searchParams.get('invitation') };
}

/** A second organisation of the same people, so that archiving it disturbs no other call. */
async function spare({ admin, members, SECRET }) {
  const { organisation } = await admin.call(
    `mutation { createOrganisation(name: "${SECRET}") { organisation { id } } }`,
  );
  for (const role of ['READER', 'USER', 'ATTACK_SURFACE_AUDITOR'])
    await admin.call(
      `mutation { addUserOrganisation(organisationId: ${organisation.id}, email: "${members[role].email}", role: "${role}") { message } }`,
    );
  return organisation.id;
}

export default {
  canCreateOrganisation: { needs: 'LOGIN', foreign: 'own', call: () => ['{ canCreateOrganisation }'] },
  updateOrganisation: {
    needs: 'ADMIN',
    foreign: 'own',
    call: () => [
      `mutation { updateOrganisation(website: "${randomUUID()}.test") { organisation { name } } }`,
    ],
  },
  retentionPreview: {
    needs: 'ADMIN',
    foreign: 'own',
    call: () => ['{ retentionPreview(appRetentionDays: 1, recordRetentionDays: 1) { appCount scanCount } }'],
  },
  archiveOrganisation: {
    needs: 'ADMIN',
    archived: true,
    call: async (world) => [
      `mutation { archiveOrganisation(organisationId: ${await spare(world)}) { result } }`,
    ],
  },
  restoreOrganisation: {
    needs: 'ADMIN',
    archived: true,
    async call(world) {
      const id = await spare(world);
      await world.admin.call(`mutation { archiveOrganisation(organisationId: ${id}) { result } }`);
      return [`mutation { restoreOrganisation(organisationId: ${id}) { result } }`];
    },
  },
  invitations: {
    needs: 'ADMIN',
    foreign: 'own',
    async call(world) {
      await invited(world);
      return ['{ invitations { email } }'];
    },
  },
  invitationLink: {
    needs: 'PUBLIC',
    call: async (world) => [
      `{ invitationLink(token: "x${(await invited(world)).token}") { state offer { organisationName email } } }`,
    ],
  },
  acceptInvitation: {
    needs: 'PUBLIC',
    async call(world) {
      const email = `${randomUUID()}@example.test`;
      const { token } = await invited(world, email);
      await world.server.register({ email });
      return [`mutation { acceptInvitation(token: "${token}") { organisationId } }`];
    },
  },
  resendInvitation: {
    needs: 'ADMIN',
    call: async (world) => [
      `mutation { resendInvitation(invitationId: ${(await invited(world)).id}) { message } }`,
    ],
  },
  revokeInvitation: {
    needs: 'ADMIN',
    call: async (world) => [
      `mutation { revokeInvitation(invitationId: ${(await invited(world)).id}) { message } }`,
    ],
  },
  audits: {
    needs: 'ADMIN',
    async call({ admin }) {
      const [{ id }] = (await admin.call('{ audits { audits { id } } }')).audits;
      return [
        `{ audits(filter: { organisationId: ${admin.organisationId} }, beforeId: "${id}", numberElements: 100) { audits { details } } }`,
      ];
    },
  },
  auditFacets: {
    needs: 'ADMIN',
    call: ({ admin }) => [`{ auditFacets(organisationId: ${admin.organisationId}) { users } }`],
  },
  exportAudits: {
    needs: 'ADMIN',
    call: ({ admin }) => [
      `mutation { exportAudits(filter: { organisationId: ${admin.organisationId} }) { job { id } } }`,
    ],
  },
  exportEvidencePack: {
    needs: 'ADMIN',
    foreign: 'own',
    call: () => ['mutation { exportEvidencePack(from: "2020-01-01", to: "2020-01-31") { job { id } } }'],
  },
};
