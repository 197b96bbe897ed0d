import { candidatesOf, DECIDE, plantCandidates, UPLOAD_LEADS } from '../../../support/server/discovery';

async function nodeId({ server, admin, SECRET }) {
  const key = `found.${SECRET}.test`;
  await plantCandidates(server, admin, [[key]]);
  return (await candidatesOf(admin, 'id', { nodeKeys: [key], states: ['PENDING', 'REJECTED'] }))[0].id;
}

const read = (document) => ({
  needs: 'ATTACK_SURFACE_READ',
  foreign: 'own',
  call: async (world) => {
    await nodeId(world);
    return [document];
  },
});

const PROMPT = (verb) =>
  `mutation ($prompt: String!) { ${verb}AttackSurfaceAgentConfig(prompt: $prompt) { config { prompt } } }`;
const DELETE = 'mutation { deleteAttackSurfaceAgentConfig { success } }';

const withPrompt =
  (operation) =>
  async ({ admin, SECRET }) => {
    await admin.send(PROMPT('create'), { prompt: SECRET });
    return operation;
  };

export default {
  potentialNodes: read('{ potentialNodes { nodes { key } } }'),
  potentialNodeCounts: read('{ potentialNodeCounts { pending } }'),
  exportPotentialNodes: read('mutation { exportPotentialNodes { job { id } } }'),
  discoverySettings: read('{ discoverySettings { seeds { keys } } }'),
  discoveryRuns: read('{ discoveryRuns { runs { notes } } }'),
  updatePotentialNodes: {
    needs: 'ATTACK_SURFACE_AUDIT',
    call: async (world) => [
      'mutation ($id: Int!) { updatePotentialNodes(nodeIds: [$id], ownerId: null) { nodeIds } }',
      { id: await nodeId(world) },
    ],
  },
  decidePotentialNodes: {
    needs: 'ATTACK_SURFACE_AUDIT',
    call: async (world) => [DECIDE, { verdict: 'REJECT', nodeIds: [await nodeId(world)] }],
  },
  computePotentialAssets: {
    needs: 'ATTACK_SURFACE_AUDIT',
    foreign: 'own',
    call(world) {
      // No owner is granted to the auditor, so the run has no seed and asks no resolver.
      world.caller = world.members.ATTACK_SURFACE_AUDITOR;
      return ['mutation { computePotentialAssets { job { id } } }'];
    },
  },
  updateDiscoverySettings: {
    needs: 'ATTACK_SURFACE_AUDIT',
    foreign: 'own',
    call: () => ['mutation { updateDiscoverySettings(settings: { words: ["www"] }) { words } }'],
  },
  importPotentialNodes: {
    needs: 'ATTACK_SURFACE_AUDIT',
    foreign: 'own',
    call: () => [UPLOAD_LEADS, { file: new File(['www.zone.test. 60 IN A 192.0.2.1\n'], 'zone.txt') }],
  },
  attackSurfaceAgentConfig: {
    needs: 'ATTACK_SURFACE_READ',
    foreign: 'own',
    call: withPrompt(['{ attackSurfaceAgentConfig { prompt } }']),
  },
  createAttackSurfaceAgentConfig: {
    needs: 'ATTACK_SURFACE_AUDIT',
    foreign: 'own',
    async call({ admin }) {
      await admin.send(DELETE);
      return [PROMPT('create'), { prompt: 'New' }];
    },
  },
  updateAttackSurfaceAgentConfig: {
    needs: 'ATTACK_SURFACE_AUDIT',
    call: withPrompt([PROMPT('update'), { prompt: 'Changed' }]),
  },
  deleteAttackSurfaceAgentConfig: { needs: 'ATTACK_SURFACE_AUDIT', call: withPrompt([DELETE]) },
  seedAutodiscovery: {
    needs: 'ATTACK_SURFACE_AUDIT',
    foreign: 'own',
    call: () => ['mutation { seedAutodiscovery(promptSeed: "It names no host") { assets { name } } }'],
  },
};
