// Reads the requests that a page's scripts send.
import { isSecretName } from '@/facts/web-masking';
import type { GateRequest } from '@/net/relay';
import type { Endpoint, Parameter } from '../site';
import { queryParameters } from './forms';
import { movesMoney, soundsHarmful } from './harm';

const MAX_PARAMETERS = 100;
const MAX_VERB_LENGTH = 40;

function fieldsOf(json: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(json);
    return value && typeof value === 'object' && !Array.isArray(value) ? { ...value } : undefined;
  } catch {
    return undefined;
  }
}

function parametersOf(fields: Record<string, unknown>): Parameter[] {
  return Object.entries(fields).map(([name, value]) => ({
    name,
    value: typeof value === 'string' ? value : JSON.stringify(value),
    in: 'json',
    type: typeof value,
  }));
}

/** A POST can name its real verb in a field, and a GraphQL mutation may do anything. */
export function isHarmfulBody(url: string, body: string): boolean {
  if (/(^|["\s}]|\\n)mutation\b/.test(body) || movesMoney(url)) return true;
  return body.split(/["&=\r\n]/).some((part) => part.length <= MAX_VERB_LENGTH && soundsHarmful(part));
}

export function browserEndpoint(
  { url, method, headers, body }: GateRequest,
  foundOn: string,
): Endpoint | undefined {
  if (method !== 'GET' && method !== 'POST') return undefined;
  const [address, text] = [new URL(url), Buffer.from(body ?? []).toString()];
  const json = fieldsOf(text);
  const graphql =
    typeof json?.query === 'string' && /^\s*(query\b|\{)/.test(json.query) ? json.query : undefined;
  const isForm = headers['content-type']?.includes('x-www-form-urlencoded');
  const form = [...new Map(new URLSearchParams(isForm ? text : ''))].map(([name, value]): Parameter => ({
    name,
    value,
    in: 'form',
    ...(isSecretName(name) && { type: 'hidden' }),
  }));
  const fields = graphql ? fieldsOf(JSON.stringify(json?.variables ?? {})) : json;
  return {
    method,
    url: address.origin + address.pathname,
    parameters: [...queryParameters(address), ...form, ...parametersOf(fields ?? {})].slice(
      0,
      MAX_PARAMETERS,
    ),
    source: 'browser',
    foundOn,
    ...(graphql && { graphql }),
  };
}
