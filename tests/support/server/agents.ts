// Agents and builds that are stored without a build's process.
import { insertBuild } from '@/server/areas/agents/build-store';
import { release } from '@/server/areas/agents/version-service';
import { transact } from '@/server/context';
import { Upload } from '@/server/files/files';

/** By default it is for iOS, so it runs in no scan of a test that is about something else. Gives its key. */
export async function storeAgent(server, client, changes = {}) {
  const definition = {
    name: 'house-rules',
    version: '1.0.0',
    description: 'Our own checks.',
    targets: ['ios'],
    arguments: [],
    module: 'agent.ts',
    checks: [],
    ...changes,
  };
  const received = await server.platform.files.receive([
    JSON.stringify({ format: 1, definition, files: {} }),
  ]);
  const made = { definition, skipped: [], readme: '', packageFile: new Upload('agent.json', received) };
  const { agent } = await transact(server.contextOf(client), (context) => release(context, made, null));
  return `agent/${agent.prefix}/${agent.name}`;
}

export async function storeBuild(server, client, log) {
  const values = { status: 'FAILURE', log: JSON.stringify(log), endTime: new Date() };
  return (await insertBuild(server.contextOf(client), values)).id;
}
