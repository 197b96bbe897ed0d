const INPUT = '{ loginPassword: { login: $login, password: "pw" } }';
const CREATE = `mutation ($login: String) { createTestCredentials(testCredentials: ${INPUT}) { testCredentials { id name } } }`;
const made = async ({ admin, SECRET }) => (await admin.call(CREATE, { login: SECRET })).testCredentials.id;

export default {
  testCredentials: {
    needs: 'READ',
    foreign: 'own',
    call: async (world) =>
      (await made(world)) && ['{ testCredentials { testCredentials { name summary } } }'],
  },
  createTestCredentials: { needs: 'WRITE', foreign: 'own', call: () => [CREATE, { login: 'tester' }] },
  updateTestCredentials: {
    needs: 'WRITE',
    call: async (world) => [
      `mutation ($id: Int!, $login: String) { updateTestCredentials(credentialId: $id, testCredentials: ${INPUT}) { testCredentials { name } } }`,
      { id: await made(world), login: 'other' },
    ],
  },
  deleteTestCredentials: {
    needs: 'WRITE',
    call: async (world) => [
      'mutation ($id: Int!) { deleteTestCredentials(credentialId: $id) { message } }',
      { id: await made(world) },
    ],
  },
};
