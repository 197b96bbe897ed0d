import { Refusal } from '@/domain/errors';
import type { Parameter } from '../site';
import { isHarmful } from './harmless';
import { exampleOf, resolve, sampleOf } from './openapi-values';
import {
  fieldsOf,
  isJsonType,
  listOf,
  MAX_PARAMETERS,
  textOf,
  toParameter,
  toParameters,
  type Fields,
  type Operation,
} from './operation';

const MAX_SERVERS = 20;
/** The host that a relative server URL gets. */
const RELATIVE = 'relative.invalid';

function serversOf(servers: unknown): URL[] {
  return listOf(servers)
    .slice(0, MAX_SERVERS)
    .flatMap((server) => {
      const { url, variables } = fieldsOf(server);
      const filled = textOf(url).replace(/\{([^{}]*)\}/g, (_whole, name: string) => {
        const value = fieldsOf(fieldsOf(variables)[name]).default;
        return typeof value === 'number' ? String(value) : textOf(value);
      });
      return URL.canParse(filled, `https://${RELATIVE}`) ? [new URL(filled, `https://${RELATIVE}`)] : [];
    });
}

/**
 * Only a server's path is used; the origin is always a scanned one. A description often names production
 * while staging is scanned, so where none of its `main` servers is scanned, the first stands for all that are.
 */
function basesOn(starts: URL[], servers: URL[], main: boolean): string[] {
  const on = (start: URL, server?: URL): string => start.origin + (server?.pathname ?? '').replace(/\/$/, '');
  const named = starts.flatMap((start) => {
    const server =
      servers.find(({ host }) => host === start.host) ??
      servers.find(({ hostname }) => hostname === start.hostname || hostname === RELATIVE);
    return server ? [on(start, server)] : [];
  });
  return named.length > 0 || !main ? named : starts.map((start) => on(start, servers[0]));
}

function valueOf(root: Fields, holder: Fields): unknown {
  // Swagger 2 puts a parameter's type on the parameter itself.
  const schema = holder.schema ?? resolve(root, Object.values(fieldsOf(holder.content))[0]).schema ?? holder;
  return exampleOf(root, holder) ?? sampleOf(root, schema);
}

function declaredParameters(root: Fields, declared: unknown[]): Parameter[] {
  const all = declared.slice(0, 2 * MAX_PARAMETERS).map((one) => resolve(root, one));
  // An operation's parameter replaces its path's of the same name and place.
  const distinct = new Map(all.map((one) => [`${textOf(one.in)} ${textOf(one.name)}`, one]));
  return [...distinct.values()].flatMap((one) => {
    const name = textOf(one.name);
    const place = textOf(one.in).trim().toLowerCase();
    if (place === 'body') return toParameters(valueOf(root, one), 'json');
    if (!name || one.type === 'file') return [];
    if (place === 'formdata') return [toParameter(name, valueOf(root, one), 'form')];
    if (place === 'path') return [toParameter(name, valueOf(root, one), 'path')];
    // One whose place is missing or misspelt is tried in the query, rather than left out unseen.
    if (place === 'header' || place === 'cookie') return [];
    const value = valueOf(root, one);
    const members = one.content && place !== 'querystring' ? [] : toParameters(value, 'query');
    if (members.length === 0) return [toParameter(name, value, 'query')];
    return one.style === 'deepObject'
      ? members.map((part) => ({ ...part, name: `${name}[${part.name}]` }))
      : members;
  });
}

function bodyParameters(root: Fields, requestBody: unknown): Parameter[] {
  const content = fieldsOf(resolve(root, requestBody).content);
  const types = Object.keys(content);
  const json = types.find(isJsonType);
  const type = json ?? types.find((one) => /x-www-form-urlencoded|form-data/i.test(one));
  if (type === undefined) return [];
  const media = resolve(root, content[type]);
  const place = json ? 'json' : 'form';
  const shown = toParameters(exampleOf(root, media), place);
  return shown.length > 0 ? shown : toParameters(sampleOf(root, media.schema), place);
}

function takesOnlyMultipart(root: Fields, operation: Fields): boolean {
  const types = root.openapi
    ? Object.keys(fieldsOf(resolve(root, operation.requestBody).content))
    : listOf(operation.consumes ?? root.consumes).map(textOf);
  return types.length > 0 && types.every((type) => /^multipart\//i.test(type));
}

/** Reads OpenAPI 3.x and Swagger 2.0. */
export function* openApiOperations(root: Fields): Generator<Operation> {
  const version = JSON.stringify(root.openapi ?? root.swagger)
    .replaceAll('"', '')
    .slice(0, 20);
  if (!/^[23](\.|$)/.test(version))
    throw new Refusal(`it has version ${version}, and only OpenAPI 3 and Swagger 2 are read.`);
  const swaggerServer = {
    url: `//${textOf(root.host) || RELATIVE}/${textOf(root.basePath).replace(/^\//, '')}`,
  };
  const main = serversOf(root.openapi ? root.servers : [swaggerServer]);
  for (const [template, given] of Object.entries(fieldsOf(root.paths))) {
    if (!template.startsWith('/')) continue;
    const path = template.replace(/[?#][^]*/, '');
    const item = resolve(root, given);
    for (const method of ['GET', 'POST'] as const) {
      if (!item[method.toLowerCase()]) continue;
      const operation = fieldsOf(item[method.toLowerCase()]);
      if (isHarmful(method, path, textOf(operation.operationId))) continue;
      const declared = [
        ...declaredParameters(root, [...listOf(item.parameters), ...listOf(operation.parameters)]),
        ...bodyParameters(root, operation.requestBody),
      ];
      const inPath = [...new Set(path.match(/(?<=\{)[^{}]+(?=\})/g))].map(
        (name) =>
          declared.find((one) => one.in === 'path' && one.name === name) ?? toParameter(name, 1, 'path'),
      );
      const others = declared.filter((one) => one.in === 'query' || (method === 'POST' && one.in !== 'path'));
      const own = serversOf(operation.servers ?? item.servers);
      yield {
        method,
        source: 'openapi',
        ...(takesOnlyMultipart(root, operation) && { multipart: true }),
        parameters: [...inPath, ...others].slice(0, MAX_PARAMETERS),
        urlsOn: (starts) =>
          basesOn(starts, own.length > 0 ? own : main, own.length === 0).map((base) => base + path),
      };
    }
  }
}
