import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { coverageTotals, isGap } from '@/domain/coverage-summary';
import { isAtLeast } from '@/domain/risk';
import { testAuthority, trustedCertificate } from '../../support/certificates';
import { glacis, saved } from '../../support/cli';
import { manualRecipe, nginx, startNginx } from '../../support/nginx';
import { isMissing } from '../../support/programs';
import { scratchPath } from '../../support/scratch';
import { PASSWORD } from '../../support/server/client';
import { freePort } from '../../support/server/postgres';
import { useServer } from '../../support/server/server';

const SCAN_MS = 3_600_000;

describe.runIf(process.env.GLACIS_TEST_FULL && !isMissing('nginx', nginx))(
  'a Full Web Scan of Glacis, deployed as the manual says, finds nothing above Low',
  () => {
    let proxy, publicUrl, admin;
    const server = useServer(async () => {
      const port = await freePort();
      const directives = manualRecipe(`http://127.0.0.1:${port}`);
      proxy = await startNginx([{ directives, tls: await trustedCertificate() }]);
      publicUrl = `https://127.0.0.1:${proxy.ports[0]}`;
      return { port, publicUrl, trustProxy: ['127.0.0.1/32'], allowPrivate: [], rateLimit: 6000 };
    });
    beforeAll(async () => (admin = await server.register()));
    afterAll(() => proxy?.close());

    async function scan(annotate, ...flags) {
      const { status, stderr } = await glacis(
        ...['scan', publicUrl, '--profile', 'full', '--max-pages', '3000'],
        ...['--ca', saved('authority.pem', testAuthority.cert), '--format', 'json', '--output', 'self.json'],
        ...flags,
      );
      expect(status, stderr).toBe(0);
      const { findings, coverage, assets } = JSON.parse(readFileSync(scratchPath('self.json'), 'utf8'));
      const found = findings.map(({ checkId, risk, location }) => `${risk} ${checkId} ${location.url ?? ''}`);
      await annotate([coverageTotals(coverage), ...found, stderr].join('\n'));
      expect(findings.filter(({ risk }) => isAtLeast(risk, 'MEDIUM'))).toEqual([]);
      const examinedBy = (id) => assets[0].coverage.find(({ checkId }) => checkId === id).examined;
      return { examinedBy, gaps: coverage.filter(isGap), logins: assets[0].observation.logins };
    }

    test('as a guest', { timeout: SCAN_MS }, async ({ annotate }) => {
      const { examinedBy, gaps } = await scan(annotate);
      const reason = `${publicUrl}/apis/graphql answered a query with status 401.`;
      expect(gaps, "only the members' API is out of reach").toMatchObject([
        { checkId: 'graphql-introspection', reason },
        { checkId: 'graphql-mutation-by-get', reason },
      ]);
      expect(examinedBy('graphql-introspection')).toContain(`url ${publicUrl}/apis/public_graphql`);
      expect(examinedBy('dom-xss')).toContain(`url ${publicUrl}/account/new`);
    });

    test('logged in', { timeout: SCAN_MS }, async ({ annotate }) => {
      const account = {
        kind: 'loginPassword',
        url: '/account/login',
        login: admin.email,
        password: PASSWORD,
      };
      // The manual is the same for a guest.
      const file = saved('login.json', JSON.stringify([account]));
      const { examinedBy, gaps, logins } = await scan(
        annotate,
        '--credentials',
        file,
        '--exclude-url',
        `${publicUrl}/docs/`,
      );
      expect(logins).toMatchObject([{ outcome: 'logged_in' }]);
      expect(gaps, 'each check ran in full').toEqual([]);
      expect(examinedBy('reflected-xss')).toContain(`url ${publicUrl}/apis/graphql`);
      expect(examinedBy('dom-xss')).toContain(`url ${publicUrl}/remediation/tickets`);
    });
  },
);
