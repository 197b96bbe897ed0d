// What an agent may not ask, whichever wire carries it.
import { Refusal } from '@/domain/errors';
import { maskUrl } from '@/facts/web-masking';
import { isHarmfulUrl } from '@/gather/web/crawl/harm';
import { AGENT_METHODS, type AgentReply, type AgentRequest, type WireTarget } from '../wire';

/** A request that no scan would let an agent send, as against one that this scan's settings rule out. */
export class Trespass extends Refusal {}

const OVERRIDING_HEADER = /^x-(?:http-method(?:-override)?|method-override)$/;
const OVERRIDING_FIELD = /(?:_|%5f)method["']?\s*[=:]?\s*["']?(delete|put|patch)/i;
/** These answers say nothing about the application. */
const TURNED_AWAY = [408, 429, 502, 503, 504];

function bodyText({ body = '' }: AgentRequest): string {
  return typeof body === 'string' ? body : Buffer.from(body).toString('latin1');
}

function checkMethod(method: string): void {
  if (!AGENT_METHODS.some((allowed) => allowed === method))
    throw new Trespass(`An agent may not send a ${method.toUpperCase().slice(0, 20)} request.`);
}

export function checkRequest(request: AgentRequest, { origins }: WireTarget): void {
  const { url, method = 'GET', headers = {} } = request;
  const origin = URL.canParse(url) ? new URL(url).origin : undefined;
  if (!origin || !origins.includes(origin))
    throw new Trespass(`${maskUrl(url).slice(0, 200)} lies outside the target, so it was sent nothing.`);
  checkMethod(method);
  // Frameworks take these for the method itself.
  for (const [name, value] of Object.entries(headers)) if (OVERRIDING_HEADER.test(name)) checkMethod(value);
  const [, override] = OVERRIDING_FIELD.exec(`${url} ${bodyText(request)}`) ?? [];
  if (override) checkMethod(override);
  if (isHarmfulUrl(url))
    throw new Refusal(`${maskUrl(url)} may delete, pay or log out, so it was not requested.`);
}

export function checkAnswered({ url, status }: AgentReply): void {
  if (TURNED_AWAY.includes(status)) throw new Refusal(`${maskUrl(url)} answered with status ${status}.`);
}

export function checkPort(port: number, { host, ports }: WireTarget): void {
  if (!ports.some((open) => open.port === port))
    throw new Trespass(`Port ${port} of ${host} is not open to agents in this scan, so it was sent nothing.`);
}

export function checkName(name: string, { host }: WireTarget): void {
  if (!`.${name.toLowerCase().replace(/\.$/, '')}`.endsWith(`.${host}`))
    throw new Trespass(`${name.slice(0, 200)} lies outside the target, so it was not looked up.`);
}
