import { Refusal } from '@/domain/errors';
import { urlPattern } from '@/domain/place';
import type { Endpoint } from '../site';
import { loadDocument, type ApiDocument } from './document';
import { graphqlOperations } from './graphql';
import { harOperations } from './har';
import { openApiOperations } from './openapi';
import { fieldsOf, isFields, type Operation } from './operation';

const MAX_OPERATIONS = 20_000;
const MAX_ENDPOINTS = 2000;

interface DescriptionFile {
  path: string;
  /** What the user calls it. It says nothing about the format. */
  name: string;
}

export interface ApiSummary {
  format: 'openapi' | 'graphql' | 'har';
  /** Those that a scan may send. */
  operations: number;
}

const NOTHING_TO_SEND = {
  openapi:
    'it describes no GET or POST operation that is safe to send. References to other files are not followed.',
  graphql: 'its schema has no query, and mutations are never sent.',
  har: 'it records no GET or POST request that is safe to send again.',
};

function recognise(document: ApiDocument): [ApiSummary['format'], Iterable<Operation>] {
  if ('sdl' in document) return ['graphql', graphqlOperations(document.sdl)];
  const root = fieldsOf(document.value);
  if (root.openapi || root.swagger) return ['openapi', openApiOperations(root)];
  if (isFields(root.log) && root.log.entries) return ['har', harOperations(root.log)];
  const introspection = [root, fieldsOf(root.data)].find((one) => one.__schema);
  if (introspection) return ['graphql', graphqlOperations(introspection)];
  throw new Refusal('it is not an OpenAPI description, a GraphQL schema or a HAR file.');
}

async function load(path: string): Promise<{ format: ApiSummary['format']; operations: Operation[] }> {
  const [format, found] = recognise(await loadDocument(path));
  const operations: Operation[] = [];
  for (const operation of found) {
    if (operations.push(operation) > MAX_OPERATIONS)
      throw new Refusal(`it holds more than ${MAX_OPERATIONS.toLocaleString('en')} requests. Split it.`);
  }
  if (operations.length === 0) throw new Refusal(NOTHING_TO_SEND[format]);
  return { format, operations };
}

function place(operations: Operation[], startUrls: string[]): Endpoint[] {
  const starts = startUrls.map((url) => new URL(url));
  const endpoints = new Map<string, Endpoint>();
  for (const { urlsOn, ...operation } of operations) {
    const names = operation.parameters.map((one) => `${one.in} ${one.name}`).sort();
    for (const url of new Set(urlsOn(starts))) {
      const key = JSON.stringify([operation.method, urlPattern(url), names, operation.graphql]);
      if (!endpoints.has(key)) endpoints.set(key, { ...operation, url });
    }
    if (endpoints.size > MAX_ENDPOINTS)
      throw new Refusal(`it gives more than ${MAX_ENDPOINTS.toLocaleString('en')} endpoints. Split it.`);
  }
  if (endpoints.size > 0) return [...endpoints.values()];
  throw new Refusal(
    `none of its requests goes to ${[...new Set(starts.map(({ hostname }) => hostname))].slice(0, 5).join(' or ')}.`,
  );
}

async function naming<Result>(file: DescriptionFile, read: () => Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${file.name} cannot be used: ${error.message}`) : error;
  }
}

/** The described endpoints, all on the origins of `startUrls`. Nothing is fetched. */
export function readApiDescription(file: DescriptionFile, startUrls: string[]): Promise<Endpoint[]> {
  return naming(file, async () => place((await load(file.path)).operations, startUrls));
}

/** Refuses what a scan would refuse. With `startUrls`, that includes a file that is about other hosts. */
export function describeApi(file: DescriptionFile, startUrls?: string[]): Promise<ApiSummary> {
  return naming(file, async () => {
    const { format, operations } = await load(file.path);
    return { format, operations: (startUrls ? place(operations, startUrls) : operations).length };
  });
}
