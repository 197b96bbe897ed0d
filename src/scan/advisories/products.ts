// Gives a fingerprint, a CVE record's product and a typed name the same id.
import { squash } from '@/domain/fold';
import type { Fingerprint } from '@/domain/observation';
import { packageOf } from '@/domain/package-url';
import {
  APP_PRODUCTS,
  BACK_END_PRODUCTS,
  FRONT_PRODUCTS,
  NETWORK_PRODUCTS,
  SCRIPT_PRODUCTS,
  SERVER_PRODUCTS,
  SITE_PRODUCTS,
  type ProductRow,
  type ProductTraits,
} from './product-table';

export interface Product extends ProductTraits {
  /** As `packageOf` names it, such as `generic/nginx` or `npm/jquery`. */
  packageId: string;
  name: string;
  seenBy: 'server' | 'front' | 'site' | 'back end' | 'script' | 'network' | 'app';
}

const words = (list = ''): string[] => list.split(',').filter((word) => word.trim());
const NO_NAME = /^(na|none|unknown|unspecified|notapplicable|multiple|)$/;
/** `The PHP Project` is `php`. */
const vendorKey = (vendor: string): string =>
  squash(vendor.replace(/^the\b|[\s_,-](project|team|inc|ltd|llc)\.?$/gi, ''));

const byId = new Map<string, Product>();
const bySpelling = new Map<string, Product>();
const vendorsOf = new Map<Product, Set<string>>();

function learn(rows: ProductRow[], seenBy: Product['seenBy']): void {
  for (const [id, name, vendors, spellings, traits] of rows) {
    const product = { packageId: id.includes('/') ? id : `generic/${id}`, name, seenBy, ...traits };
    const makers = [name, ...words(vendors)].map(vendorKey);
    byId.set(product.packageId, product);
    vendorsOf.set(product, new Set(makers));
    for (const spelling of [name, ...words(spellings)])
      for (const prefix of spelling.trim().startsWith('+') ? makers : ['', ...makers])
        if (!prefix || !bySpelling.has(prefix + squash(spelling)))
          bySpelling.set(prefix + squash(spelling), product);
  }
}
learn(SERVER_PRODUCTS, 'server');
learn(FRONT_PRODUCTS, 'front');
learn(SITE_PRODUCTS, 'site');
learn(BACK_END_PRODUCTS, 'back end');
learn(SCRIPT_PRODUCTS, 'script');
learn(NETWORK_PRODUCTS, 'network');
learn(APP_PRODUCTS, 'app');

export const PRODUCTS: readonly Product[] = [...byId.values()];
export const productOf = (packageId: string): Product | undefined => byId.get(packageId);
export const productNamed = (name: string): Product | undefined => bySpelling.get(squash(name));

/** For a person to read. */
export function nameOfPackage(packageId: string): string {
  const name = packageId.slice(packageId.indexOf('/') + 1);
  return productOf(packageId)?.name ?? (packageId.startsWith('maven/') ? name.replace('/', ':') : name);
}

/** Nmap says what a product does after its name: `Exim smtpd`, `Redis key-value store`. */
const NMAP_ROLE =
  /( (https?d|sshd|smtpd|imapd|pop3d|ftpd|DB|REST API|key-value store|web app server|http proxy)|\/Coyote JSP engine)$/;
/** `9.6.0 or later`, `7.4.1 - 7.4.9`, `3.X`. */
const NMAP_GUESS = / or | - |\.X\b/;

/** The id of what a fingerprint names, and its version if that is the product's own. */
export function identifyFingerprint({
  name,
  version,
  detail = '',
}: Pick<Fingerprint, 'name' | 'version' | 'detail'>): { packageId: string; version?: string } {
  const product = productNamed(name) ?? productNamed(name.replace(NMAP_ROLE, ''));
  const packageId = product?.packageId ?? `generic/${squash(name)}`;
  // Every Tomcat up to 8.0 calls itself Apache-Coyote/1.1.
  if (/coyote/i.test(name) || NMAP_GUESS.test(version ?? '')) return { packageId };
  // MariaDB 10 puts 5.5.5 before its version, and Nmap takes it for MySQL.
  const maria = /([\d.]+)-MariaDB/.exec(version ?? '')?.[1];
  if (maria) return { packageId: 'generic/mariadb', version: maria };
  return {
    packageId,
    version: version ?? (name === 'Jetty' ? /Jetty\((\d[\w.-]*)\)/.exec(detail)?.[1] : undefined),
  };
}

/** Microsoft names a product for each release: `Microsoft Exchange Server 2019 Cumulative Update 12`. */
const EDITION = /[\s_](\d+\.\d|20\d\d\b).*/s;

/**
 * The id of a vendor's product, as a CVE record, a CPE or KEV spells them. Another vendor's product of the same name
 * gets another id. Undefined for "n/a".
 */
export function identifyProduct(vendor: string, name: string): string | undefined {
  const [maker, key] = [vendorKey(vendor), squash(name)];
  if (NO_NAME.test(key)) return undefined;
  const isAnyones = NO_NAME.test(maker);
  for (const spelling of [key, squash(name.replace(EDITION, ''))]) {
    const [alone, whole] = [bySpelling.get(spelling), bySpelling.get(maker + spelling)];
    if (alone && (isAnyones || vendorsOf.get(alone)?.has(maker))) return alone.packageId;
    if (whole && vendorsOf.get(whole)?.has(maker)) return whole.packageId;
  }
  const own = isAnyones || key.startsWith(maker) || maker.startsWith(key) ? key : maker + key;
  return byId.has(`generic/${own}`) ? `generic/${maker}/${key}` : `generic/${own}`;
}

const REGISTRIES: [RegExp, type: string][] = [
  [/\bnpmjs\.(org|com)/, 'npm'],
  [/\bmaven\b|\bmvnrepository\./, 'maven'],
  [/\bpypi\./, 'pypi'],
  [/\brubygems\.org/, 'gem'],
  [/\bpackagist\.org/, 'composer'],
  [/\bnuget\.org/, 'nuget'],
  [/\bpub\.dev/, 'pub'],
  [/\bcrates\.io/, 'cargo'],
  [/\bgo\.dev|\bgolang\.org/, 'golang'],
  [/\bcocoapods\.org/, 'cocoapods'],
];

/** The id of a package in a public registry. Undefined for any other collection, such as a distribution's. */
export function identifyPackage(collectionUrl: string, name: string): string | undefined {
  const type = REGISTRIES.find(([address]) => address.test(collectionUrl))?.[1];
  return type && name ? packageOf(`pkg:${type}/${name.trim().replace(':', '/')}`) : undefined;
}

/** The vendor, product and version of a CPE 2.2 or 2.3. */
export function readCpe(cpe: string): { vendor: string; product: string; version: string } {
  const [, vendor = '', product = '', version = '', update = ''] = cpe
    .replace(/^cpe:(2\.3:|\/)/i, '')
    .split(/(?<!\\):/)
    .map((field) => field.replaceAll('\\', ''));
  const isStated = (field: string): boolean => !/^[*-]?$/.test(field);
  return {
    vendor,
    product,
    version: isStated(version) && isStated(update) ? `${version}-${update}` : version,
  };
}

/** The known products that a text names, spelled as we spell them. A hint for a person, and no ground for a verdict. */
export function productsMentioned(text: string): string[] {
  const spaced = (phrase: string): string => ` ${phrase.replace(/[^a-z\d]+/gi, ' ')} `;
  return PRODUCTS.filter(({ name }) => spaced(text).includes(spaced(name))).map(({ name }) => name);
}
