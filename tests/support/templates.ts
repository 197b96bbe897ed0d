import { stringify } from 'yaml';
import { Refusal } from '@/domain/errors';
import type { AgentRequest, AgentWire } from '@/scan/agents/wire';
import { runTemplates } from '@/scan/templates/engine';
import { readTemplate } from '@/scan/templates/read/template';
import type { Template } from '@/scan/templates/template';

export const ORIGIN = 'https://shop.corp.test';

/** A template's text, with an `id` and `info` unless it has its own. */
export function templateText(fields: object): string {
  return stringify({ id: 'sample', info: { name: 'Sample', severity: 'low' }, ...fields }, { lineWidth: 0 });
}

export const word = (text: string, more = {}) => ({ type: 'word', words: [text], ...more });
export const dsl = (expression: string, more = {}) => ({ type: 'dsl', dsl: [expression], ...more });

/** A template of one HTTP block, which by default looks for "found" on the front page. */
export function httpTemplate(block: object = {}, fields: object = {}): object {
  const path = 'raw' in block ? {} : { path: ['{{BaseURL}}/'] };
  return { ...fields, http: [{ ...path, matchers: [word('found')], ...block }] };
}

export function mustRead(fields: object): Template {
  const reading = readTemplate(templateText(fields));
  if ('reason' in reading) throw new Error(reading.reason);
  // As a package holds it.
  return JSON.parse(JSON.stringify(reading.template));
}

export interface Canned {
  status?: number;
  headers?: [string, string][];
  body?: string | Buffer;
  cut?: string;
}

/** Runs templates against a function that stands for a site. A request for which it gives nothing fails. */
export async function runOnSite(
  templates: object[],
  site: (path: string, request: AgentRequest) => Canned | undefined | Promise<Canned>,
  variables = {},
) {
  const requests: AgentRequest[] = [];
  const refuse = () => Promise.reject(new Refusal('Only HTTP is answered.'));
  const wire: AgentWire = {
    target: { host: 'shop.corp.test', origins: [ORIGIN], ports: [] },
    ...{ dns: refuse, tcp: refuse, tls: refuse },
    async http(request) {
      requests.push(request);
      const { url, method = 'GET' } = request;
      const canned = await site(url.slice(ORIGIN.length), request);
      if (!canned) throw new Refusal('The connection was refused.');
      const { status = 200, body = '', cut } = canned;
      const headers = (canned.headers ?? []).map(([name, value]) => ({ name, value }));
      const text = String(body);
      return {
        ...{ url, status, headers, requestHeaders: [], bytes: Buffer.from(body), text, cut },
        evidence: () => ({
          kind: 'http',
          request: { method, url, headers: [] },
          response: { status, headers, body: text },
        }),
      };
    },
  };
  const looks = await runTemplates(
    templates.map((fields) => ({ template: mustRead(fields), variables })),
    wire,
  );
  return {
    looks: looks.map(([look]) => look),
    requests,
    asked: requests.map(({ method, url }) => `${method} ${url.slice(ORIGIN.length)}`),
  };
}
