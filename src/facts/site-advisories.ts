import satisfies from 'semver/functions/satisfies.js';
import type { LibraryFlaw } from '@/domain/advisory-feed';
import type { RiskRating } from '@/domain/risk';

const XSS = 'Cross-site scripting';
const POLLUTION = 'Prototype pollution';
const CODE = 'Code injection';
export const SLOWDOWN = 'Denial of service';

/** Flaws that can matter in a browser. Those that need Node.js, such as request forgery by a server, are left out. Ranges are in npm's notation. */
const ADVISORIES: Record<string, [id: string, range: string, effect: string][]> = {
  AngularJS: [
    ['CVE-2019-10768', '<1.7.9', POLLUTION],
    ['CVE-2020-7676', '<1.8.0', XSS],
    ['CVE-2022-25869', '<=1.8.3', XSS],
    ['CVE-2024-21490', '>=1.3.0 <=1.8.3', SLOWDOWN],
  ],
  Axios: [['CVE-2023-45857', '>=0.8.1 <0.28.0 || >=1.0.0 <1.6.0', 'The CSRF token is sent to other hosts']],
  Bootstrap: [
    ['CVE-2016-10735', '>=3.0.0 <3.4.0', XSS],
    ['CVE-2018-14040', '>=2.3.0 <3.4.0 || >=4.0.0 <4.1.2', XSS],
    ['CVE-2018-14042', '>=2.3.0 <3.4.0 || >=4.0.0 <4.1.2', XSS],
    ['CVE-2019-8331', '>=3.0.0 <3.4.1 || >=4.0.0 <4.3.1', XSS],
    ['CVE-2025-1647', '3.4.1', XSS],
  ],
  'Chart.js': [['CVE-2020-7746', '<2.9.4', POLLUTION]],
  CKEditor: [
    ['CVE-2021-41164', '>=4.0.0 <4.17.0', XSS],
    ['CVE-2022-24728', '>=4.0.0 <4.18.0', XSS],
    ['CVE-2023-28439', '>=4.0.0 <4.21.0', XSS],
  ],
  DataTables: [
    ['CVE-2020-28458', '<1.10.22', POLLUTION],
    ['CVE-2021-23445', '<1.11.3', XSS],
  ],
  DOMPurify: [
    ['CVE-2020-26870', '<2.0.17', XSS],
    ['CVE-2024-47875', '<2.5.0 || >=3.0.0 <3.1.3', XSS],
    ['CVE-2024-45801', '<2.5.4 || >=3.0.0 <3.1.3', POLLUTION],
    ['CVE-2025-26791', '<3.2.4', XSS],
    ['CVE-2026-41238', '>=3.0.1 <3.4.0', POLLUTION],
    ['CVE-2026-49458', '<3.4.6', XSS],
  ],
  Handlebars: [
    ['CVE-2019-19919', '<3.0.8 || >=4.0.0 <4.3.0', POLLUTION],
    ['CVE-2019-20920', '<3.0.8 || >=4.0.0 <4.5.3', CODE],
    ['CVE-2021-23369', '<4.7.7', CODE],
    ['CVE-2026-33916', '>=4.0.0 <4.7.9', POLLUTION],
  ],
  Highcharts: [
    ['CVE-2018-20801', '<6.1.0', SLOWDOWN],
    ['CVE-2021-29489', '<9.0.0', XSS],
  ],
  jQuery: [
    ['CVE-2011-4969', '<1.6.3', XSS],
    ['CVE-2012-6708', '<1.9.0', XSS],
    ['CVE-2020-7656', '>=1.2.1 <1.9.0', XSS],
    ['CVE-2015-9251', '>=1.4.0 <1.12.0 || >=1.12.3 <3.0.0', XSS],
    ['CVE-2019-11358', '>=1.1.4 <3.4.0', POLLUTION],
    ['CVE-2020-11022', '>=1.12.0 <3.5.0', XSS],
    ['CVE-2020-11023', '>=1.0.3 <3.5.0', XSS],
  ],
  'jQuery UI': [
    ['CVE-2016-7103', '<1.12.0', XSS],
    ['CVE-2021-41182', '<1.13.0', XSS],
    ['CVE-2021-41184', '<1.13.0', XSS],
    ['CVE-2022-31160', '<1.13.2', XSS],
  ],
  'jQuery Validation': [
    ['CVE-2021-21252', '<1.19.3', SLOWDOWN],
    ['CVE-2022-31147', '<1.19.5', SLOWDOWN],
    ['CVE-2025-3573', '<1.20.0', XSS],
  ],
  JSZip: [['CVE-2021-23413', '<2.7.0 || >=3.0.0 <3.7.0', POLLUTION]],
  Knockout: [['CVE-2019-14862', '<=3.4.2', XSS]],
  Lodash: [
    ['CVE-2018-3721', '<4.17.5', POLLUTION],
    ['CVE-2019-10744', '<4.17.12', POLLUTION],
    ['CVE-2020-8203', '>=3.7.0 <4.17.19', POLLUTION],
    ['CVE-2021-23337', '<4.17.21', CODE],
    ['CVE-2025-13465', '>=4.0.0 <4.17.23', POLLUTION],
  ],
  Marked: [
    ['CVE-2017-1000427', '<0.3.7', XSS],
    ['CVE-2022-21680', '<4.0.10', SLOWDOWN],
  ],
  'Moment.js': [
    ['CVE-2017-18214', '<2.19.3', SLOWDOWN],
    ['CVE-2022-31129', '>=2.18.0 <2.29.4', SLOWDOWN],
  ],
  Select2: [['CVE-2016-10744', '<4.0.6', XSS]],
  TinyMCE: [
    ['CVE-2024-29203', '<6.8.1', XSS],
    ['CVE-2024-38356', '>=6.0.0 <6.8.4 || >=7.0.0 <7.2.0', XSS],
    ['CVE-2026-47759', '>=6.0.0 <7.9.3 || >=8.0.0 <8.5.1', XSS],
  ],
  'Underscore.js': [
    ['CVE-2021-23358', '>=1.3.2 <1.12.1', CODE],
    ['CVE-2026-27601', '<1.13.8', SLOWDOWN],
  ],
  'Vue.js': [['CVE-2024-9506', '>=2.0.0 <3.0.0', SLOWDOWN]],
};

export const riskOf = (effect: string): RiskRating => (effect === SLOWDOWN ? 'LOW' : 'MEDIUM');

export function scriptFlawsNamed(wanted: string): { library: string; range: string; effect: string }[] {
  return Object.entries(ADVISORIES).flatMap(([library, flaws]) =>
    flaws.filter(([id]) => id === wanted).map(([, range, effect]) => ({ library, range, effect })),
  );
}

export function advisoriesFor(library: string, version = ''): LibraryFlaw[] {
  return (Object.hasOwn(ADVISORIES, library) ? (ADVISORIES[library] ?? []) : [])
    .map(([id, range, effect]) => ({ id, range, effect, risk: riskOf(effect) }))
    .filter(({ range }) => satisfies(version, range));
}
