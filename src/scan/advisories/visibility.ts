// Where scans would see a package if it were there. Only then does not seeing it mean anything.
import { squash } from '@/domain/fold';
import { APPLE_LIBRARIES } from '@/facts/libraries/apple-libraries';
import { JAVA_LIBRARIES } from '@/facts/libraries/java-libraries';
import { nameOfPackage, PRODUCTS, productOf, type Product } from './products';

/** `unseen`: it may be there, and no scan would tell. `absent`: it is not made for such a place. */
export interface Visibility {
  host: Exclude<Product['seenBy'], 'script' | 'app' | 'front'> | 'unseen' | 'absent';
  android: 'seen' | 'unseen' | 'absent';
  ios: 'seen' | 'unseen' | 'absent';
}

/** The packages that scans recognise by a table, with their names. */
export const KNOWN_PACKAGES: ReadonlyMap<string, string> = new Map([
  ...APPLE_LIBRARIES.map(([name]) => [`cocoapods/${name.toLowerCase()}`, name] as const),
  ...JAVA_LIBRARIES.flatMap(([name, , maven]) =>
    maven ? [[`maven/${maven.toLowerCase().replace(':', '/')}`, name] as const] : [],
  ),
  ...PRODUCTS.map(({ packageId, name }) => [packageId, name] as const),
]);

export const labelOf = (packageId: string): string =>
  KNOWN_PACKAGES.get(packageId) ?? nameOfPackage(packageId);

/**
 * What two ids of one library share. Kotlin Multiplatform publishes `okio` and `okio-jvm`, and an iOS library is the
 * same from CocoaPods, from Swift's package manager, or known only by its name.
 */
export function familyOf(packageId: string): string {
  if (/^(swift|cocoapods)\//.test(packageId))
    return `generic/${squash(packageId.slice(packageId.lastIndexOf('/')))}`;
  return packageId.startsWith('maven/') ? packageId.replace(/-jvm$/, '') : packageId;
}

const KNOWN_FAMILIES = new Set(Array.from(KNOWN_PACKAGES.keys(), familyOf));
/** Their artifacts leave their versions in every app. */
const ANDROID_ONLY = /^maven\/(androidx\.|com\.android\.|com\.google\.(android|firebase)[./])/;

export function visibilityOf(packageId: string): Visibility {
  const seenBy = productOf(packageId)?.seenBy;
  const inApps = (sight: Visibility['ios']): Pick<Visibility, 'android' | 'ios'> => ({
    android: sight,
    ios: sight,
  });
  if (packageId === 'generic/openssl') return { host: 'unseen', ...inApps('seen') };
  if (seenBy === 'script') return { host: 'site', ...inApps('seen') };
  if (seenBy && seenBy !== 'app') return { host: seenBy === 'front' ? 'site' : seenBy, ...inApps('absent') };
  const known = KNOWN_FAMILIES.has(familyOf(packageId)) ? 'seen' : 'unseen';
  switch (packageId.split('/', 1)[0]) {
    case 'maven':
      return ANDROID_ONLY.test(packageId)
        ? { host: 'absent', android: 'seen', ios: 'absent' }
        : { host: 'unseen', android: known, ios: 'absent' };
    case 'cocoapods':
    case 'swift':
      return { host: 'absent', android: 'absent', ios: known };
    case 'pub':
      return { host: 'absent', ...inApps('seen') };
    case 'nuget':
      return { host: 'unseen', ...inApps('seen') };
    case 'composer':
    case 'gem':
    case 'hex':
    case 'pypi':
      return { host: 'unseen', ...inApps('absent') };
    default:
      return { host: 'unseen', ...inApps(known) };
  }
}

export function isRecognisable(packageId: string): boolean {
  return Object.values(visibilityOf(packageId)).some((sight) => sight !== 'unseen' && sight !== 'absent');
}
