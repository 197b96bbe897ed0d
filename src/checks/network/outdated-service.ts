import coerce from 'semver/functions/coerce.js';
import { namedPort } from '@/facts/services';
import { defineCheck } from '../check';
import { hitOn, softwareAt } from '../service-hits';

const UNSUPPORTED = 'get no more fixes';
const flawed = (id: string): string => `may have ${id}`;

/** The first release without the flaw, or a line so old that all before it have ended. */
const FLOORS = new Map<string, [floor: string, reason: string]>([
  ['Apache', ['2.4.56', flawed('CVE-2023-25690')]],
  ['CouchDB', ['3.2.2', flawed('CVE-2022-24706')]],
  ['Dropbear', ['2016.74.0', flawed('CVE-2016-7406')]],
  ['Elasticsearch', ['7.17.0', UNSUPPORTED]],
  ['Exim', ['4.94.2', flawed('CVE-2020-28017')]],
  ['MariaDB', ['10.6.0', UNSUPPORTED]],
  ['memcached', ['1.4.33', flawed('CVE-2016-8704')]],
  ['Microsoft-IIS', ['10.0.0', UNSUPPORTED]],
  ['MongoDB', ['6.0.0', UNSUPPORTED]],
  ['MySQL', ['8.0.0', UNSUPPORTED]],
  ['nginx', ['1.20.1', flawed('CVE-2021-23017')]],
  ['OpenSSH', ['7.8.0', flawed('CVE-2018-15473')]],
  ['PostgreSQL', ['13.0.0', UNSUPPORTED]],
  ['ProFTPD', ['1.3.6', flawed('CVE-2019-12815')]],
  ['Redis', ['6.2.0', UNSUPPORTED]],
]);

export const outdatedService = defineCheck({
  id: 'outdated-service',
  kind: 'network',
  title: 'Outdated service version',
  risk: 'POTENTIALLY',
  cwe: [1104],
  standards: ['A06:2021'],
  summary: 'A service names a version that has a well-known flaw or gets no more fixes from its makers.',
  description: `Distributions often fix flaws without changing the version, so the number alone proves
nothing. Check whether the installed package still gets security updates.`,
  recommendation: `Install the pending updates. If the package or the system is past its support, move to a
release that has it.

\`\`\`sh
apt-get update && apt-get upgrade
\`\`\``,
  needs: { at: namedPort() },
  judge({ at }) {
    const [floor, reason] = FLOORS.get(at?.product ?? '') ?? [];
    const version = coerce(at?.version);
    if (!at || !floor || !version) return { notApplicable: 'No service named a version that can be judged.' };
    if (version.compare(floor) >= 0) return [];
    return [
      {
        ...hitOn(at, `names ${softwareAt(at)}, and releases before ${floor} ${reason}`),
        confidence: 'tentative',
      },
    ];
  },
});
