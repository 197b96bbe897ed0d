// OpenAPI 3.1, whose schemas are JSON Schema's own.
import { groupBy } from '@/domain/grouped';
import type { ApiEndpoint, Body } from './endpoints';

const STATUS_CLASSES: Record<string, string> = {
  2: 'Success',
  3: 'Redirection',
  4: 'Client error',
  5: 'Server error',
};
const METHODS = ['get', 'put', 'post', 'delete', 'patch'];

const distinct = <Item>(items: Item[]): Item[] => [
  ...new Map(items.map((item) => [JSON.stringify(item), item])).values(),
];

function anyOf(given: object[]): object {
  const schemas = distinct(given);
  return schemas.length > 1 ? { anyOf: schemas } : (schemas[0] ?? {});
}

function contentOf(bodies: Body[]): { content?: object } {
  const types = [...groupBy(bodies, ({ mediaType }) => mediaType)].map(([type, same]) => [
    type,
    { schema: anyOf(same.flatMap(({ schema }) => schema ?? [])) },
  ]);
  return types.length > 0 ? { content: Object.fromEntries(types) } : {};
}

function parametersOf(path: string, endpoints: ApiEndpoint[]): object[] {
  const inPath = Array.from(path.matchAll(/\{(\w+)\}/g), ([, name]) => name);
  const inQuery = endpoints.flatMap(({ query }) => Object.entries(query?.properties ?? {}));
  return [
    ...inPath.map((name) => ({ name, in: 'path', required: true, schema: { type: 'string' } })),
    ...[...groupBy(inQuery, ([name]) => name)]
      .filter(([name]) => name)
      .map(([name, same]) => ({ name, in: 'query', schema: anyOf(same.map(([, schema]) => schema)) })),
  ];
}

/** OpenAPI has one operation for a path and method, so those of several hosts or functions are joined. */
function operationOf(path: string, endpoints: ApiEndpoint[]): object {
  const functions = distinct(endpoints.flatMap(({ functionName }) => functionName ?? []));
  const request = contentOf(endpoints.flatMap((endpoint) => endpoint.request));
  const answers = endpoints.flatMap(({ responses }) => responses);
  const responses = [...groupBy(answers, ({ status }) => (status < 600 ? String(status) : 'default'))].map(
    ([status, same]) => [
      status,
      {
        description: STATUS_CLASSES[status.charAt(0)] ?? 'Other',
        ...contentOf(same.flatMap(({ bodies }) => bodies)),
      },
    ],
  );
  return {
    ...(functions.length > 0 && { summary: functions.join(', ') }),
    servers: distinct(endpoints.map(({ origin }) => ({ url: origin }))),
    parameters: parametersOf(path, endpoints),
    ...(request.content && { requestBody: request }),
    responses: Object.fromEntries(responses),
  };
}

export function openApiOf(title: string, endpoints: ApiEndpoint[]): object {
  const listed = endpoints.filter(({ method }) => METHODS.includes(method.toLowerCase()));
  const paths = [...groupBy(listed, ({ path }) => path)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([path, same]) => {
      const methods = [...groupBy(same, ({ method }) => method.toLowerCase())];
      return [path, Object.fromEntries(methods.map(([method, all]) => [method, operationOf(path, all)]))];
    });
  return {
    openapi: '3.1.0',
    info: { title, version: '1', description: 'Inferred by Glacis from recorded traffic.' },
    servers: distinct(listed.map(({ origin }) => ({ url: origin }))),
    paths: Object.fromEntries(paths),
  };
}
