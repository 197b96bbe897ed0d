import { storeAgent, storeBuild } from '../../../support/server/agents';

/** The server under test speaks no TLS, so each build fails at once. */
const gitOf = ({ server }) => ({ url: `https://${new URL(server.platform.publicUrl).host}/checks.git` });

const about = (needs, document, prepare = () => undefined) => ({
  needs,
  async call(world) {
    const key = await storeAgent(world.server, world.admin, { description: world.SECRET });
    await prepare(world, key);
    return [document, { key, ...(document.includes('$git') && { git: gitOf(world) }) }];
  },
});

const listing = (document, make) => ({
  needs: 'READ',
  foreign: 'own',
  call: async (world) => (await make(world)) && [document],
});

export default {
  storeAgents: listing(
    '{ storeAgents(shelf: OWN) { agents { description } } }',
    ({ server, admin, SECRET }) => storeAgent(server, admin, { description: SECRET }),
  ),
  storeAgent: about('READ', 'query ($key: String!) { storeAgent(agentKey: $key) { description } }'),
  agentBuilds: listing('{ agentBuilds { builds { log } } }', ({ server, admin, SECRET }) =>
    storeBuild(server, admin, [SECRET]),
  ),
  agentBuild: {
    needs: 'READ',
    call: async ({ server, admin, SECRET }) => [
      'query ($id: Int!) { agentBuild(agentBuildId: $id) { log } }',
      { id: await storeBuild(server, admin, [SECRET]) },
    ],
  },
  publishAgent: about(
    'WRITE',
    'mutation ($key: String, $git: AgentGitInput) { publishAgent(agentKey: $key, git: $git) { build { id } } }',
  ),
  rebuildAgent: about(
    'WRITE',
    'mutation ($key: String!) { rebuildAgent(agentKey: $key) { build { id } } }',
    (world, key) =>
      world.admin.call(
        'mutation ($key: String!, $git: AgentGitInput) { updateAgent(agentKey: $key, git: $git) { agent { key } } }',
        { key, git: gitOf(world) },
      ),
  ),
  updateAgent: about(
    'ADMIN',
    'mutation ($key: String!) { updateAgent(agentKey: $key, isListed: false) { agent { description } } }',
  ),
  deleteAgent: about('ADMIN', 'mutation ($key: String!) { deleteAgent(agentKey: $key) { message } }'),
  enableAgent: about(
    'ADMIN',
    'mutation ($key: String!) { enableAgent(agentKey: $key) { agent { description } } }',
  ),
  disableAgent: about('ADMIN', 'mutation ($key: String!) { disableAgent(agentKey: $key) { message } }'),
};
