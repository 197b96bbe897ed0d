import { Refusal } from '@/domain/errors';
import type { Redactor } from '@/gather/web/redactor';
import type { SiteReply } from '@/gather/web/site';
import { converse } from '@/net/conversation';
import { createDnsClient } from '@/net/dns-client';
import type { ScopeGuard } from '@/net/scope-guard';
import { offerTls } from '@/net/tls-offer';
import { AGENT_LIMITS } from '../limits';
import type { AgentReply, AgentRequest, AgentWire, WireTarget } from '../wire';
import { checkAnswered, checkName, checkPort, checkRequest } from './request-rules';

const REPLY_MS = 5000;
/** A cut may fall within a credential, whose first part would then not be recognised. */
const CUT_MARGIN = 8192;

export interface Outlet {
  target: WireTarget;
  guard: ScopeGuard;
  redactor: Redactor;
  /** Paced, and logged in unless the request is anonymous. */
  send(request: AgentRequest): Promise<SiteReply>;
  hasCredentials?: boolean;
  /** Why nothing may be sent. */
  inactive?: string;
  /** Why no bare connection may be opened. */
  noSockets?: string;
  /** The address at which a port was found open. */
  addressOf?(port: number): string | undefined;
}

/** A reply that an agent may read. An anonymous one holds no session, so it keeps its cookies. */
export function withoutCredentials(reply: SiteReply, redactor: Redactor, anonymous = false): AgentReply {
  const { url, status, bytes, cut, evidence } = reply;
  // The redactor spares an origin at the start of a text, which the site may have been asked to put there.
  const text = redactor.text(` ${reply.text}`).slice(1);
  const headers = anonymous
    ? reply.headers.map(({ name, value }) => ({ name, value: redactor.text(value) }))
    : redactor.headers(reply.headers);
  return {
    url: redactor.text(url),
    status,
    headers,
    text,
    cut,
    evidence,
    requestHeaders: anonymous ? reply.requestHeaders : redactor.headers(reply.requestHeaders),
    bytes: text === reply.text ? bytes : Buffer.from(text),
  };
}

export function liveWire(outlet: Outlet): AgentWire {
  const { target, guard, redactor, inactive } = outlet;
  const { host } = target;

  function requireActive(reason = inactive): void {
    if (reason) throw new Refusal(reason);
  }

  async function addressFor(port: number): Promise<string> {
    checkPort(port, target);
    requireActive(inactive ?? outlet.noSockets);
    const [first = host] = await guard.addressesOf(host);
    return outlet.addressOf?.(port) ?? first;
  }

  async function http(request: AgentRequest): Promise<AgentReply> {
    checkRequest(request, target);
    requireActive();
    const { 'x-glacis-scan': _label, ...headers } = request.headers ?? {};
    // Another site may answer to another name, and must not get the login.
    const anonymous =
      request.anonymous || (headers.host !== undefined && headers.host !== new URL(request.url).host);
    const guarded = outlet.hasCredentials && !anonymous;
    // Part of an answer could hold part of a credential.
    if (guarded) delete headers.range;
    const wanted = request.maxBytes ?? AGENT_LIMITS.bodyBytes;
    const maxBytes = wanted + (guarded ? CUT_MARGIN : 0);
    const reply = await outlet.send({ ...request, headers, anonymous, maxBytes });

    const { blocked, cut, bytes } = reply;
    if (blocked) throw new Refusal(blocked);
    checkAnswered(reply);
    if (cut && bytes.length < maxBytes) throw new Refusal(cut);
    const safe = withoutCredentials(reply, redactor, anonymous);
    if (!cut || !guarded) return safe;
    const kept = safe.bytes.subarray(0, -CUT_MARGIN);
    return { ...safe, bytes: kept, text: new TextDecoder().decode(kept) };
  }

  return {
    target,
    http,
    async dns(name, type) {
      checkName(name, target);
      requireActive();
      await guard.takeTurn();
      const client = createDnsClient(guard.rules.dnsServer);
      return client.query(name, type).finally(() => client.close());
    },
    async tcp({ port, tls }, work) {
      const address = await addressFor(port);
      return converse({ host, address, port, tls, guard, replyMs: REPLY_MS }, work);
    },
    tls: async (port, offer) => offerTls({ host, port }, await addressFor(port), guard, offer),
  };
}
