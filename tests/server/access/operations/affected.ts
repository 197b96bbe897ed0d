import { hostResult, landResults } from '../../../support/server/results';

/** Arguments that name a host with a product of the world's own. Each call asks another question. */
async function question(world) {
  const observation = { fingerprints: [{ name: 'Walked', type: 'server', version: '1.0.0' }] };
  const result = hostResult('affected.example.com', [], { observation });
  // No scanner serves this zone, so a rescan sends nothing.
  result.asset.zone = 'unserved';
  world.affectedScan ??= await landResults(world.server, world.admin, [result]);
  world.affectedCount = (world.affectedCount ?? 1) + 1;
  return `question: { product: "Walked", range: "< ${world.affectedCount}.0" }`;
}

const acting = (needs, name, more = '') => ({
  needs,
  foreign: 'own',
  call: async (world) => [`mutation { ${name}(${await question(world)} ${more}) { job { id } } }`],
});

export default {
  areWeAffected: {
    needs: 'READ',
    foreign: 'own',
    call: async (world) => [
      `{ areWeAffected(${await question(world)}) { rows { assetName ownerName evidence } } }`,
    ],
  },
  productSuggestions: { needs: 'READ', foreign: 'own', call: () => ['{ productSuggestions { name } }'] },
  exportAffected: acting('READ', 'exportAffected'),
  rescanAffected: acting('WRITE', 'rescanAffected'),
  openAffectedTickets: acting('WRITE', 'openAffectedTickets', 'per: ASSET'),
};
