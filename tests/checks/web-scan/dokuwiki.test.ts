import { expect, onTestFinished, test } from 'vitest';
import { isMissing } from '../../support/programs';
import { fullScan } from '../../support/web-crawl';
import { hasDokuwiki, serveDokuwiki, WIKI_ACCOUNT, WIKI_FLAWS } from '../../support/web-dokuwiki';

/** The web-accuracy benchmark scans these too, and with Chromium. */
const LEFT_OUT = ['do=(media|search|index|recent|backlink|revisions)', '/lib/'];

test.skipIf(isMissing('DokuWiki (the packages dokuwiki, php-cli and php-xml)', hasDokuwiki))(
  'a Full Web Scan logs in to DokuWiki, and all that it finds is true',
  async () => {
    const { url, close } = await serveDokuwiki();
    onTestFinished(close);
    const [result] = await fullScan([url], {
      options: { credentials: [WIKI_ACCOUNT], excludePatterns: LEFT_OUT },
    });
    const { observation, findings, exchanges, of } = result;

    expect(observation.logins).toMatchObject([
      { outcome: 'logged_in', detail: expect.not.stringContaining('renewed') },
    ]);
    const members = exchanges.find(({ request }) => request.url.endsWith('?id=team:plans'));
    expect(members?.response?.body).toContain('For members only.');
    expect(observation.fingerprints).toContainEqual(expect.objectContaining({ name: 'DokuWiki' }));

    const found = findings.map(({ checkId, place }) => `${checkId} ${new URL(place.url).pathname}`);
    expect(found.sort()).toEqual(WIKI_FLAWS.toSorted());
    for (const id of ['reflected-xss', 'stored-xss', 'sql-injection', 'missing-csrf-defence'])
      expect(of(id), of(id).reason).toMatchObject({
        outcome: 'passed',
        examined: expect.arrayContaining([`url ${url}doku.php`]),
      });
    expect(JSON.stringify(result)).not.toContain(WIKI_ACCOUNT.password);
  },
);
