import { parse, type Program } from 'acorn';
import { transform } from 'sucrase';
import { AGENT_FILE, type AgentFiles } from '@/domain/agent';
import { messageOf, Refusal } from '@/domain/errors';
import { resolveImport } from './imports';

/** Lines keep their numbers, so that a stack trace names the source. */
function compile(path: string, source: string): { code: string; program: Program } {
  try {
    let code = source;
    if (path.endsWith('.json'))
      code = `export default JSON.parse(${JSON.stringify(JSON.stringify(JSON.parse(source)))});`;
    if (path.endsWith('.ts'))
      ({ code } = transform(source, { transforms: ['typescript'], disableESTransforms: true }));
    return { code, program: parse(code, { ecmaVersion: 'latest', sourceType: 'module', locations: true }) };
  } catch (error) {
    // Both parsers end their message with the line and column.
    const [, cause = messageOf(error), line] = /^(.*?)\.? \((\d+):\d+\)$/s.exec(messageOf(error)) ?? [];
    throw new Refusal(`${path}${line ? `, line ${line}` : ''}: ${cause}.`);
  }
}

function hasDefaultExport({ body }: Program): boolean {
  return body.some(
    (node) =>
      node.type === 'ExportDefaultDeclaration' ||
      (node.type === 'ExportNamedDeclaration' &&
        node.specifiers.some(({ exported }) => 'name' in exported && exported.name === 'default')),
  );
}

/** The entry and all that it imports, as JavaScript. */
export function bundle(files: AgentFiles, entry: string): AgentFiles {
  if (!/(?<!\.d)\.[tj]s$/.test(entry) || !Object.hasOwn(files, entry))
    throw new Refusal(`${AGENT_FILE}: "module" names ${entry}, which is not a .ts or .js file of the agent.`);
  const bundled: AgentFiles = {};
  const paths = new Set([entry]);
  for (const path of paths) {
    const { code, program } = compile(path, files[path] ?? '');
    if (path === entry && !hasDefaultExport(program))
      throw new Refusal(`${path} has no default export. Write: export default async function run(scan) {…}`);
    bundled[path] = code;
    for (const node of program.body) {
      if (!('source' in node) || !node.source) continue;
      const specifier = String(node.source.value);
      const found = resolveImport(files, path, specifier);
      if (!found) {
        throw new Refusal(
          `${path}, line ${node.loc?.start.line}: "${specifier}" is not one of the agent's own .ts, .js or .json files, and an agent can import nothing else.`,
        );
      }
      paths.add(found);
    }
  }
  return bundled;
}
