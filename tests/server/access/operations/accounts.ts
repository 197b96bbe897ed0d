import { logIn } from '../../../support/server/client';

const inOrganisation = ({ admin }, call) => [
  `mutation { ${call.replace('ID', `organisationId: ${admin.organisationId}`)} }`,
];

export default {
  serverInfo: { needs: 'PUBLIC', call: () => ['{ serverInfo { firstAccount } }'] },
  registerUser: {
    needs: 'PUBLIC',
    call: () => [
      'mutation { registerUser(email: "new@example.test", password: "long enough") { user { id } } }',
    ],
  },
  me: {
    needs: 'LOGIN',
    foreign: 'own',
    call: () => ['{ me { organisation { name } organisations { name } } }'],
  },
  organisationUsers: {
    needs: 'ATTACK_SURFACE_READ',
    foreign: 'own',
    call: () => ['{ organisationUsers { email } }'],
  },
  logout: {
    needs: 'LOGIN',
    foreign: 'own',
    async call(world) {
      world.caller = await logIn(world.server, world.admin.email);
      return ['mutation { logout { message } }'];
    },
  },
  createOrganisation: {
    needs: 'ADMIN',
    call: ({ admin }) => [
      `mutation { createOrganisation(name: "Child", parentOrganisationId: ${admin.organisationId}) { organisation { id } } }`,
    ],
  },
  switchOrganisation: {
    needs: 'SELF_READ_WRITE',
    call: (world) => inOrganisation(world, 'switchOrganisation(ID) { organisation { name } }'),
  },
  leaveOrganisation: {
    needs: 'SELF_READ_WRITE',
    async call(world) {
      world.caller = await world.admin.invite('Reader');
      return inOrganisation(world, 'leaveOrganisation(ID) { result }');
    },
  },
  addUserOrganisation: {
    needs: 'ADMIN',
    call: (world) =>
      inOrganisation(world, 'addUserOrganisation(ID, email: "more@example.test", role: "Admin") { message }'),
  },
  updateUserOrganisationAccess: {
    needs: 'ADMIN',
    async call(world) {
      const { userId } = await world.admin.invite('Reader');
      return inOrganisation(
        world,
        `updateUserOrganisationAccess(ID, organisationUserId: ${userId}, role: "User") { message }`,
      );
    },
  },
  revokeUserOrganisation: {
    needs: 'ADMIN',
    async call(world) {
      const { userId } = await world.admin.invite('Reader');
      return inOrganisation(
        world,
        `revokeUserOrganisation(ID, organisationUserIds: [${userId}]) { message }`,
      );
    },
  },
};
