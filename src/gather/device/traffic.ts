// Decides what becomes of each of a device's requests, and records those of the app.
import { setTimeout as sleep } from 'node:timers/promises';
import { hostAsset } from '@/domain/asset';
import { messageOf, Refusal } from '@/domain/errors';
import type { RecordedExchange } from '@/domain/exchange';
import type { ScopeRules } from '@/domain/scope';
import { createAuthority, type Authority } from '@/net/authority';
import { openDeviceProxy, type ProxyKeeper } from '@/net/device-proxy';
import { describeEndpoint } from '@/net/dial';
import { readPartly } from '@/net/http-body';
import { createHttpClient, type HttpRequest } from '@/net/http-client';
import type { GateRequest } from '@/net/relay';
import { createScopeGuard, pinNames } from '@/net/scope-guard';
import { textOfBody, toRecord, type SeenExchange } from '../capture/seen-exchange';
import { TrafficFacts } from '../capture/traffic-facts';
import { isHarmfulUrl, logsOut, movesMoney } from '../web/crawl/harm';
import type { Redactor } from '../web/redactor';

const SETTLE_MS = 10_000;
const MAX_NAMES = 100;

export interface TrafficPlan {
  scope: ScopeRules;
  /** Those that the user declared. No other is sent anything. */
  hosts: string[];
  /** Those that the app's own files name. A request to a host of neither list may be another app's. */
  namedHosts: string[];
  maxRequests: number;
  redactor: Redactor;
  record(exchange: RecordedExchange): void;
}

export class Traffic implements ProxyKeeper {
  readonly facts = new TrafficFacts();
  /** Hosts for which the app would not take the scan's certificate. */
  readonly distrusting = new Set<string>();
  /** For each origin that was shown a certificate that the device has no reason to trust: whether the app took it. */
  readonly tookStranger = new Map<string, boolean>();
  /** Undeclared hosts: those that the app names, and the rest. */
  readonly refused = { named: new Set<string>(), others: new Set<string>() };
  /** Why a declared host could not be reached. */
  readonly failures = new Map<string, string>();
  /** While the scan picks the controls itself, a request that looks harmful is not sent. */
  isCautious = false;
  /** Whether the device has the scan's authority. */
  isInstalled = false;
  leavesEncrypted = false;
  isCut = false;
  /** For `adb reverse`. */
  target = '';
  #count = 0;
  #pending = 0;
  #stranger?: Authority;
  #closeProxy?: () => void;
  readonly #trusting = new Set<string>();
  readonly #guard;
  readonly #client;

  private constructor(
    private readonly plan: TrafficPlan,
    readonly authority: Authority,
  ) {
    this.#guard = pinNames(createScopeGuard(plan.hosts, plan.scope));
    this.#client = createHttpClient(this.#guard);
  }

  static async open(plan: TrafficPlan, addresses: { near: string; far: string }): Promise<Traffic> {
    const traffic = new Traffic(plan, await createAuthority());
    const { target, close } = await openDeviceProxy(traffic, traffic.#guard, addresses);
    [traffic.target, traffic.#closeProxy] = [target, close];
    return traffic;
  }

  /** From now on, the app is shown certificates of an authority that the device does not know. */
  async showStranger(): Promise<void> {
    this.#stranger = await createAuthority();
  }

  async settled(): Promise<void> {
    for (const end = Date.now() + SETTLE_MS; this.#pending > 0 && Date.now() < end;) await sleep(20);
  }

  async close(): Promise<void> {
    this.#closeProxy?.();
    await this.#client.close();
  }

  #isTheApps(host: string): boolean {
    if (this.#guard.declares(host)) return true;
    const isNamed = this.plan.namedHosts.includes(host);
    const names = this.refused[isNamed ? 'named' : 'others'];
    if (names.size < MAX_NAMES) names.add(host);
    return isNamed;
  }

  tunnel({ host }: { host: string }): Authority | 'pass' | 'refuse' {
    if (!this.#isTheApps(host)) return 'refuse';
    this.facts.addEncrypted(host);
    if (!this.distrusting.has(host) && !this.leavesEncrypted) return this.#stranger ?? this.authority;
    return this.#guard.declares(host) ? 'pass' : 'refuse';
  }

  answered(endpoint: { host: string; port: number }, authority: Authority, isTrusted: boolean): void {
    const { origin } = new URL(`https://${describeEndpoint(endpoint)}`);
    // An app that refuses an authority which the device trusts would refuse any other.
    if (
      authority === this.#stranger ||
      !this.isInstalled ||
      !(isTrusted || this.#trusting.has(endpoint.host))
    )
      this.tookStranger.set(origin, isTrusted || (this.tookStranger.get(origin) ?? false));
    if (authority === this.#stranger) return;
    if (isTrusted) this.#trusting.add(endpoint.host);
    // A client may also open a connection that it then does not need.
    if (this.#trusting.has(endpoint.host)) this.distrusting.delete(endpoint.host);
    else this.distrusting.add(endpoint.host);
  }

  #add(seen: SeenExchange): void {
    const { redactor, record } = this.plan;
    const mask = <Part extends { headers: SeenExchange['request']['headers']; body?: string }>(
      part: Part,
    ): Part => ({
      ...part,
      headers: part.headers.map(({ name, value }) => ({ name, value: redactor.text(value) })),
      body: part.body && redactor.text(part.body),
    });
    const masked = toRecord({
      ...seen,
      request: { ...mask(seen.request), url: redactor.text(seen.request.url) },
      response: seen.response && mask(seen.response),
    });
    this.facts.add(seen, masked);
    record(masked);
  }

  #requireHarmless({ method, url }: GateRequest): void {
    const reads = ['GET', 'HEAD', 'OPTIONS'].includes(method);
    const harms = reads
      ? logsOut(new URL(url).pathname)
      : method === 'DELETE' || isHarmfulUrl(url) || movesMoney(url);
    if (this.isCautious && harms) throw new Refusal('It may delete, pay or log out, so it was not sent.');
  }

  /** Records the request, whether or not `send` gets an answer. */
  async #exchange<Reply extends Pick<SeenExchange, 'response' | 'isPartial'>>(
    sent: GateRequest,
    send: () => Promise<Reply>,
  ): Promise<Reply> {
    const { url, method, body } = sent;
    const { key: host } = hostAsset(new URL(url).hostname);
    if (!/^https?:/.test(url) || !this.#isTheApps(host)) throw new Refusal(`${host} is not a declared host.`);
    if (++this.#count > this.plan.maxRequests) this.isCut = true;
    if (this.isCut) throw new Refusal('The scan has sent all the requests that it may.');
    const headers = Object.entries(sent.headers).map(([name, value]) => ({ name, value }));
    const request = { method, url, headers, body: body && textOfBody(Buffer.from(body)) };
    const start = Date.now();
    const add = (ending: Partial<SeenExchange>): void =>
      this.#add({
        time: new Date(start).toISOString(),
        milliseconds: Date.now() - start,
        request,
        ...ending,
      });
    this.#pending++;
    try {
      this.#requireHarmless(sent);
      const reply = await send().catch((error: unknown) => {
        if (this.#guard.declares(host)) this.failures.set(host, messageOf(error));
        throw error;
      });
      add({ response: reply.response, isPartial: reply.isPartial });
      return reply;
    } catch (error) {
      add({ error: messageOf(error) });
      throw error;
    } finally {
      this.#pending--;
    }
  }

  request(sent: GateRequest): ReturnType<ProxyKeeper['request']> {
    return this.#exchange(sent, async () => {
      const options = { ...sent, method: sent.method as HttpRequest['method'], followRedirects: false };
      const { status, headers, body } = await this.#client.request(sent.url, options);
      const { bytes, cut } = await readPartly(body);
      const response = { status, headers, body: textOfBody(bytes), size: bytes.length };
      return { status, headers, bytes, response, isPartial: cut !== undefined };
    });
  }

  upgrade(sent: GateRequest): ReturnType<ProxyKeeper['upgrade']> {
    return this.#exchange(sent, async () => {
      const reply = await this.#client.upgrade(new URL(sent.url), sent.headers);
      return { ...reply, response: { status: 101, headers: reply.headers, size: 0 }, isPartial: true };
    });
  }
}
