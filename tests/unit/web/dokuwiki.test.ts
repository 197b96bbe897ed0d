import { expect, test } from 'vitest';
import { isMissing } from '../../support/programs';
import { fullScan } from '../../support/web-crawl';
import { hasDokuwiki, serveDokuwiki, WIKI_ACCOUNT } from '../../support/web-dokuwiki';

test.skipIf(isMissing('DokuWiki', hasDokuwiki))(
  'a Full Web Scan logs in to DokuWiki',
  { timeout: 500_000 },
  async () => {
    const url = await serveDokuwiki();
    const [r] = await fullScan([url], {
      options: { credentials: [WIKI_ACCOUNT] },
      browser: true,
      limits: { renderMs: 60000 },
    });
    (await import('node:fs')).writeFileSync('/tmp/crawl/wiki.json', JSON.stringify(r));
    expect(r.login).toBe('Reader');
  },
);
