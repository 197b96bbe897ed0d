import { request, type IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { unescape } from 'node:querystring';
import { Refusal } from '@/domain/errors';
import type { ScopeRules } from '@/domain/scope';
import { describeEndpoint, dial, endpointOf } from './dial';
import { NetworkFailure, unreachable } from './failures';
import { createScopeGuard, pinNames } from './scope-guard';

const ANSWER_TIMEOUT_MS = 10_000;

function parseProxy(typed: string): URL {
  const text = typed.includes('://') ? typed.trim() : `http://${typed.trim()}`;
  if (URL.canParse(text) && /^http:/i.test(text)) return new URL(text);
  // The text is not quoted, since it may hold a password.
  throw new Refusal('The proxy is not an HTTP proxy. Write it like http://proxy.example.com:8080.');
}

/**
 * Gives a `dial` that goes through an HTTP proxy. The proxy is told the checked address and never the
 * name, so it cannot be led elsewhere. Its own address must pass the rules too.
 */
export function createTunneller(typed: string, rules: ScopeRules): typeof dial {
  const url = parseProxy(typed);
  const proxy = endpointOf(url);
  const guard = pinNames(createScopeGuard([proxy.host], rules));
  const name = `the proxy ${describeEndpoint(proxy)}`;
  const login = url.username && Buffer.from(unescape(`${url.username}:${url.password}`)).toString('base64');

  return async (endpoint, address, signal) => {
    const [proxyAddress = ''] = await guard.addressesOf(proxy.host);
    const socket = await dial(proxy, proxyAddress, signal);
    const target = describeEndpoint({ host: address, port: endpoint.port });
    const headers = { host: target, ...(login && { 'proxy-authorization': `Basic ${login}` }) };
    const { statusCode } = await new Promise<IncomingMessage>((resolve, reject) => {
      const asking = request({
        method: 'CONNECT',
        path: target,
        headers,
        createConnection: (): Socket => socket,
      });
      const timer = setTimeout(
        () => asking.destroy(new DOMException('Timed out', 'TimeoutError')),
        ANSWER_TIMEOUT_MS,
      );
      asking
        .on('connect', resolve)
        .on('error', (error) => reject(unreachable(name, error)))
        .on('close', () => clearTimeout(timer))
        .end();
    });
    if (statusCode === 200) return socket;
    socket.destroy();
    throw new NetworkFailure(
      `Could not reach ${describeEndpoint(endpoint)}: ${name} answered with status ${statusCode}.`,
    );
  };
}
