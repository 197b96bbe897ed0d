import {
  APPROVE,
  inspectionOf,
  PAIR,
  pairExtension,
  proofKey,
  SAVE,
} from '../../../support/server/extension';

export default {
  approveExtension: {
    needs: 'SELF_READ_WRITE',
    foreign: 'own',
    call: () => [APPROVE, { challenge: proofKey().challenge, label: 'Laptop' }],
  },
  pairExtension: {
    needs: 'PUBLIC',
    call: async ({ admin }) => {
      const { challenge, verifier } = proofKey();
      const { code } = await admin.call(APPROVE, { challenge, label: 'Laptop' });
      return [PAIR, { code, verifier }];
    },
  },
  pairedExtensions: {
    needs: 'LOGIN',
    foreign: 'own',
    call: async ({ admin, SECRET }) => {
      await pairExtension(admin, SECRET);
      return ['{ pairedExtensions { label } }'];
    },
  },
  revokeExtension: {
    needs: 'LOGIN',
    call: async ({ admin }) => {
      await pairExtension(admin);
      const [{ id }] = await admin.call('{ pairedExtensions { id } }');
      return ['mutation ($id: Int!) { revokeExtension(extensionId: $id) { result } }', { id }];
    },
  },
  site: {
    needs: 'ATTACK_SURFACE_READ',
    foreign: 'own',
    call: ({ host }) => [
      'query ($host: String!) { site(host: $host) { asset { key } lastScan { title } openTickets { tickets { title } } } }',
      { host },
    ],
  },
  saveInspection: {
    needs: 'WRITE',
    foreign: 'own',
    call: () => [SAVE, { inspection: JSON.stringify(inspectionOf('https://inspected.test/')) }],
  },
};
