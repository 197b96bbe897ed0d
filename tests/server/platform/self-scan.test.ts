import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { isAtLeast } from '@/domain/risk';
import { testAuthority, trustedCertificate } from '../../support/certificates';
import { glacis, saved } from '../../support/cli';
import { manualRecipe, nginx, startNginx } from '../../support/nginx';
import { isMissing } from '../../support/programs';
import { scratchPath } from '../../support/scratch';
import { freePort } from '../../support/server/postgres';
import { useServer } from '../../support/server/server';

const SCAN_MS = 1_800_000;

describe.runIf(process.env.GLACIS_TEST_FULL && !isMissing('nginx', nginx))(
  'a Full Web Scan of Glacis, deployed as the manual says, finds nothing above Low',
  () => {
    let proxy, publicUrl;
    const server = useServer(async () => {
      const port = await freePort();
      const directives = manualRecipe(`http://127.0.0.1:${port}`);
      proxy = await startNginx([{ directives, tls: await trustedCertificate() }]);
      publicUrl = `https://127.0.0.1:${proxy.ports[0]}`;
      return { port, publicUrl, trustProxy: ['127.0.0.1/32'], allowPrivate: [], rateLimit: 6000 };
    });
    beforeAll(() => server.register());
    afterAll(() => proxy?.close());

    async function scan() {
      const trust = ['--ca', saved('authority.pem', testAuthority.cert)];
      const { status, stderr } = await glacis(
        'scan',
        publicUrl,
        '--profile',
        'full',
        '--format',
        'json',
        '--output',
        'self.json',
        ...trust,
      );
      expect(status, stderr).toBe(0);
      const report = JSON.parse(readFileSync(scratchPath('self.json'), 'utf8'));
      expect(report.findings.filter(({ risk }) => isAtLeast(risk, 'MEDIUM'))).toEqual([]);
      return report;
    }

    test('as a guest', { timeout: SCAN_MS }, async () => {
      const { findings } = await scan();
      expect(
        findings.map(({ checkId }) => checkId),
        'it reached the API',
      ).toContain('graphql-introspection');
    });
  },
);
