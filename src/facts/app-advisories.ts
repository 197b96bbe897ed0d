import type { LibraryFlaw } from '@/domain/advisory-feed';
import type { AppLibrary } from '@/domain/observation';
import { packageOf } from '@/domain/package-url';
import { nameOfNpmPackage } from './libraries/npm-names';
import { advisoriesFor, riskOf, SLOWDOWN } from './site-advisories';

const CODE = 'Code execution';
const FILES = 'An archive can write outside its folder';
const HEADERS = 'Injection into HTTP requests';
const IMPOSTOR = 'Another server can pass for the real one';

/** Each range is `FIRST..FIXED`, with no first version where all earlier ones have the flaw. */
const FLAWS: [packages: RegExp, id: string, ranges: string, effect: string][] = [
  [
    /^maven\/com\.squareup\.okhttp3?\/okhttp$/,
    'CVE-2016-2402',
    '..2.7.4 3..3.1.2',
    'Pinning can be bypassed',
  ],
  [/^maven\/com\.squareup\.okhttp3\/okhttp$/, 'CVE-2021-0341', '..4.9.2', IMPOSTOR],
  [/^maven\/com\.squareup\.okio\/okio(-jvm)?$/, 'CVE-2023-3635', '..1.17.6 2..3.4', SLOWDOWN],
  [
    /^maven\/com\.squareup\.retrofit2\/retrofit$/,
    'CVE-2018-1000850',
    '2..2.5',
    'A value can redirect a request',
  ],
  [/^maven\/com\.google\.code\.gson\/gson$/, 'CVE-2022-25647', '..2.8.9', SLOWDOWN],
  [/^maven\/com\.google\.android\.play\/core$/, 'CVE-2020-8913', '..1.7.2', CODE],
  [
    /^maven\/com\.google\.android\.gms\/play-services-basement$/,
    'CVE-2022-2390',
    '..18.0.2',
    "Another app can reach the app's private providers",
  ],
  [
    /^maven\/com\.google\.protobuf\/protobuf-java(lite)?$/,
    'CVE-2024-7254',
    '..3.25.5 4..4.27.5 4.28..4.28.2',
    SLOWDOWN,
  ],
  [/^maven\/com\.alibaba\/fastjson$/, 'CVE-2022-25845', '..1.2.83', CODE],
  [/^maven\/org\.apache\.commons\/commons-text$/, 'CVE-2022-42889', '1.5..1.10', CODE],
  [/^maven\/xerces\/xercesimpl$/, 'CVE-2022-23437', '..2.12.2', SLOWDOWN],
  [/^cocoapods\/afnetworking$/, 'CVE-2015-3996', '..2.5.3', IMPOSTOR],
  [/^cocoapods\/(ss)?ziparchive$/, 'CVE-2022-36943', '..2.5.4', FILES],
  [/^(cocoapods|swift\/.*)\/zipfoundation$/, 'CVE-2023-39138', '..0.9.18', FILES],
  [/^npm\/react-native$/, 'CVE-2020-1920', '0.59..0.62.3 0.63..0.64.1', SLOWDOWN],
  [/^nuget\/newtonsoft\.json$/, 'CVE-2024-21907', '..13.0.1', SLOWDOWN],
  [/^pub\/archive$/, 'CVE-2023-39139', '..3.3.8', FILES],
  [/^pub\/dio$/, 'CVE-2021-31402', '..5.0.0', HEADERS],
  [/^pub\/http$/, 'CVE-2020-35669', '..0.13.3', HEADERS],
  [/^generic\/openssl$/, 'CVE-2022-0778', '1.0.2..1.0.2zd 1.1.1..1.1.1n 3..3.0.2', SLOWDOWN],
  [/^generic\/curl$/, 'CVE-2023-38545', '7.69..8.4', 'A SOCKS5 handshake can overflow a buffer'],
];

/** Libraries, or lines of them, that get no more fixes: the first version that still does, and when that began. */
const ENDED: [name: RegExp, supportedFrom: string | undefined, since: string][] = [
  [/^(ADAL|Azure AD Authentication Library)$/, undefined, '2023'],
  [/^AFNetworking$/, undefined, '2023'],
  [/^Android Support Library$/, undefined, '2018'],
  [/^AngularJS$/, undefined, '2022'],
  [/^ASIHTTPRequest$/, undefined, '2011'],
  [/^Crosswalk$/, undefined, '2017'],
  [/^ExoPlayer$/, undefined, '2024'],
  [/^Fabric Crashlytics$/, undefined, '2020'],
  [/^FFmpegKit$/, undefined, '2025'],
  [/^Firebase Dynamic Links$/, undefined, '2025'],
  [/^HockeyApp$/, undefined, '2019'],
  [/^Log4j 1$/, undefined, '2015'],
  [/^MoPub$/, undefined, '2022'],
  [/^(OkHttp 2|Retrofit 1)$/, undefined, '2016'],
  [/^Spongy Castle$/, undefined, '2017'],
  [/^Xamarin$/, undefined, '2024'],
  [/^\.NET$/, '8', '2024'],
  [/^OpenSSL$/, '3', '2023'],
  [/^Vue\.js$/, '3', '2023'],
];

/** Not by semver's rules, which fit neither `1.70` nor `1.1.1k`. */
const isBefore = (a: string, b: string): boolean => a.localeCompare(b, 'en', { numeric: true }) < 0;

export function flawsOf({ purl = '', version = '' }: Pick<AppLibrary, 'purl' | 'version'>): LibraryFlaw[] {
  if (!/^\d+\.\d/.test(version)) return [];
  const id = packageOf(purl);
  const own = FLAWS.filter(([packages]) => packages.test(id)).flatMap(([, advisory, ranges, effect]) =>
    ranges
      .split(' ')
      .map((range) => range.split('..'))
      .filter(([first = '', fixed = '']) => !isBefore(version, first) && isBefore(version, fixed))
      .map(([, fixed]) => ({ id: advisory, effect, range: `<${fixed}`, risk: riskOf(effect) })),
  );
  const inPages = id.startsWith('npm/') ? advisoriesFor(nameOfNpmPackage(id.slice(4)) ?? '', version) : [];
  return [...own, ...inPages];
}

/** With its range in npm's notation. */
export function libraryFlawsNamed(wanted: string): { packages: RegExp; range: string; effect: string }[] {
  return FLAWS.filter(([, id]) => id === wanted).map(([packages, , ranges, effect]) => ({
    packages,
    range: ranges
      .replaceAll(' ', '||')
      .replace(/([\w.]*?)\.\./g, (_, first: string) => (first ? `>=${first} <` : '<')),
    effect,
  }));
}

/** The year by which its makers had stopped fixing it, if they have. */
export function unsupportedSince({ name, version }: AppLibrary): string | undefined {
  return ENDED.find(
    ([pattern, supportedFrom]) =>
      pattern.test(name) && (!supportedFrom || (version !== undefined && isBefore(version, supportedFrom))),
  )?.[2];
}
