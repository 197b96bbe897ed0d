import { Kind, OperationTypeNode, parse } from 'graphql';
import { findSecrets } from '@/facts/secrets';
import { namesPassword, namesSecret } from '@/facts/site-secrets';
import { maskUrl } from '@/facts/web-masking';
import { isHarmful } from './harmless';
import {
  fieldsOf,
  isFields,
  isJsonType,
  listOf,
  MAX_PARAMETERS,
  PLACEHOLDER,
  textOf,
  toParameters,
  type Fields,
  type Operation,
} from './operation';

const MAX_BODY_LENGTH = 100_000;
const MAX_BODY_DEPTH = 20;
const STATIC_FILE = /\.(m?js|css|map|png|jpe?g|gif|svg|webp|avif|ico|woff2?|ttf|otf|eot|mp[34]|webm|wasm)$/i;
/** A JWT, or a long unbroken run of letters and digits. */
const TOKEN = /\beyJ[\w-]{8}|(?=[a-z]{0,23}\d)[a-z\d]{24}/i;

function holdsToken(text: string): boolean {
  return TOKEN.test(text) || findSecrets(text).length > 0;
}

function withoutSecrets(value: unknown, name = '', depth = 0): unknown {
  if (depth > MAX_BODY_DEPTH) return null;
  if (Array.isArray(value)) return value.map((item) => withoutSecrets(item, name, depth + 1));
  if (namesSecret(name) || name === 'code' || (typeof value === 'string' && holdsToken(value)))
    return PLACEHOLDER;
  if (!isFields(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, part]) => [key, withoutSecrets(part, key, depth + 1)]),
  );
}

function holdsPassword(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || !value || depth > MAX_BODY_DEPTH) return false;
  return Object.entries(value).some(([name, part]) => namesPassword(name) || holdsPassword(part, depth + 1));
}

/** Undefined for a body that cannot be sent again, such as an upload. */
function bodyOf({
  mimeType,
  text: given,
  params,
}: Fields): { place: 'json' | 'form'; values: Fields } | undefined {
  const text = textOf(given);
  if (text.length > MAX_BODY_LENGTH) return undefined;
  if (!text || /x-www-form-urlencoded/i.test(textOf(mimeType))) {
    // Browsers differ in whether they decode `params`, so the text comes first.
    const listed = listOf(params)
      .map(fieldsOf)
      .map(({ name, value }) => [textOf(name), textOf(value)]);
    return { place: 'form', values: Object.fromEntries(text ? new URLSearchParams(text) : listed) };
  }
  try {
    const values: unknown = isJsonType(textOf(mimeType)) && JSON.parse(text);
    return isFields(values) ? { place: 'json', values } : undefined;
  } catch {
    return undefined;
  }
}

/** Undefined for text that is not GraphQL, such as a search word in a field named `query`. */
function graphqlKindOf(text: unknown): 'query' | 'other' | undefined {
  try {
    const operations = parse(textOf(text)).definitions.filter(
      (one) => one.kind === Kind.OPERATION_DEFINITION,
    );
    return operations.every(({ operation }) => operation === OperationTypeNode.QUERY) ? 'query' : 'other';
  } catch {
    return undefined;
  }
}

function operationOf(request: Fields): Operation | undefined {
  const method = textOf(request.method).toUpperCase();
  if ((method !== 'GET' && method !== 'POST') || !URL.canParse(textOf(request.url))) return undefined;
  const url = new URL(textOf(request.url));
  const path = url.pathname.replace(/;[^/]*/g, '');
  if (!/^https?:$/.test(url.protocol) || STATIC_FILE.test(path) || maskUrl(path) !== path) return undefined;
  const query = Object.fromEntries(url.searchParams);
  const body = bodyOf(method === 'POST' ? fieldsOf(request.postData) : {});
  // A login, sent again without its password, would lock a real account.
  if (!body || holdsPassword([query, body.values])) return undefined;
  const { action, _method, cmd, query: document, extensions } = { ...query, ...body.values };
  if (isHarmful(method, path, ...[action, _method, cmd].map(textOf))) return undefined;
  const kind = graphqlKindOf(document);
  // A persisted operation does not show whether it is a mutation.
  if (kind === 'other' || (!kind && fieldsOf(extensions).persistedQuery)) return undefined;
  const common = {
    method,
    source: 'har',
    urlsOn: (starts: URL[]) => {
      const start =
        starts.find(({ origin }) => origin === url.origin) ??
        starts.find(({ hostname }) => hostname === url.hostname);
      return start ? [start.origin + path] : [];
    },
  } as const;
  if (kind && body.place === 'json') {
    const graphql = textOf(document);
    const parameters = toParameters(withoutSecrets(body.values.variables), 'json');
    return holdsToken(graphql) ? undefined : { ...common, graphql, parameters };
  }
  const parameters = [
    ...toParameters(withoutSecrets(query), 'query'),
    ...toParameters(withoutSecrets(body.values), body.place),
  ];
  return { ...common, parameters: parameters.slice(0, MAX_PARAMETERS) };
}

/** Reads the `log` of HAR 1.2. Headers, cookies and responses are never looked at. */
export function* harOperations(log: Fields): Generator<Operation> {
  for (const entry of listOf(log.entries)) {
    const operation = operationOf(fieldsOf(fieldsOf(entry).request));
    if (operation) yield operation;
  }
}
