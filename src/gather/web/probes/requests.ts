import { Kind, parse } from 'graphql';
import { parseJson } from '@/domain/json';
import { formBody } from '../form-body';
import type { Endpoint, Parameter, SiteRequest } from '../site';

/** A parameter as it is sent. `operator` nests the value under a key, as in `name[operator]=value`. */
export type Field = Parameter & { operator?: string };

const NOT_TEXT = /^(number|integer|int|float|boolean|object|array|null)$/i;

function jsonValue({ value, type = '', operator }: Field): unknown {
  const typed = NOT_TEXT.test(type) ? parseJson(value) : undefined;
  if (operator) return { [operator]: value };
  return typed === undefined ? value : typed;
}

function pairsOf(fields: Field[]): [string, string][] {
  return fields.map(({ name, value, operator }) => [operator ? `${name}[${operator}]` : name, value]);
}

export function urlOf({ url }: Endpoint, fields: Field[]): string {
  return fields
    .filter((field) => field.in === 'path')
    .reduce((filled, { name, value }) => {
      const segment = encodeURIComponent(value);
      return filled.replaceAll(`{${name}}`, segment).replaceAll(`%7B${name}%7D`, segment);
    }, url);
}

export function buildRequest(endpoint: Endpoint, fields: Field[]): SiteRequest {
  const { method, graphql } = endpoint;
  const among = (...places: Field['in'][]): Field[] => fields.filter((field) => places.includes(field.in));
  const values = Object.fromEntries(among('json').map((field) => [field.name, jsonValue(field)]));
  const query = method === 'GET' ? among('query', 'form') : among('query');
  if (graphql && method === 'GET') {
    query.push({ name: 'query', value: graphql, in: 'query' });
    query.push({ name: 'variables', value: JSON.stringify(values), in: 'query' });
  }
  const url =
    urlOf(endpoint, fields) + (query.length > 0 ? `?${new URLSearchParams(pairsOf(query)).toString()}` : '');
  if (method === 'GET') return { url, method };
  const [type, body] =
    graphql || among('json').length > 0
      ? ['application/json', JSON.stringify(graphql ? { query: graphql, variables: values } : values)]
      : formBody(pairsOf(among('form')), endpoint.multipart);
  return { url, method, headers: { 'content-type': type }, body };
}

/** Whether an endpoint may change data, and the GraphQL field that tells it from others at its URL. */
export function operationOf({ method, graphql }: Endpoint): { writes: boolean; field?: string } {
  if (!graphql) return { writes: method !== 'GET' };
  const operations = parse(graphql).definitions.filter((one) => one.kind === Kind.OPERATION_DEFINITION);
  const first = operations[0]?.selectionSet.selections.find((one) => one.kind === Kind.FIELD);
  return { writes: operations.some(({ operation }) => operation !== 'query'), field: first?.name.value };
}
