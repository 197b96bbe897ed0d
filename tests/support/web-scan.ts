import type { RequestListener } from 'node:http';
import { webChecks } from '@/checks/web-checks';
import type { ScopeRules } from '@/domain/scope';
import { gatherWeb } from '@/gather/web/gather';
import { testAuthority, trustedCertificate, type TestCertificate } from './certificates';
import { judged } from './judged';
import { replying, serve, type Reply } from './web-servers';

export const LOOPBACK: ScopeRules = { allowPrivate: ['127.0.0.0/8'], exclude: [], rate: 0 };

/** Gathers and judges, and gives one result per host. */
export async function scanUrls(urls: string[], scope: Partial<ScopeRules> = {}) {
  const gathered = await gatherWeb(urls, { ...LOOPBACK, ...scope }, () => undefined);
  return Promise.all(
    gathered.map(async ({ subjects, ...host }) => ({ ...host, ...(await judged(webChecks, subjects)) })),
  );
}

/** What one check makes of a server that gives one reply: over HTTP, HTTPS, or HTTPS with some certificate. */
export function checkOn(id: string) {
  const run = async (reply: Reply | RequestListener, tls?: TestCertificate, scope?: Partial<ScopeRules>) => {
    const { url } = await serve(typeof reply === 'function' ? reply : replying(reply), { tls });
    const [result] = await scanUrls([url], scope);
    return result.of(id);
  };
  const trusting = { ca: testAuthority.cert };
  return {
    http: (reply: Reply | RequestListener = {}) => run(reply),
    https: async (reply: Reply = {}) => run(reply, await trustedCertificate()),
    certificate: async (certificate: TestCertificate | Promise<TestCertificate>) =>
      run({}, await certificate, trusting),
  };
}
