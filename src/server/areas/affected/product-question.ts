// A product that the user names, with a range that no feed has yet.
import { Refusal } from '@/domain/errors';
import { fold, squash } from '@/domain/fold';
import { groupsOf } from '@/domain/grouped';
import { packageOf } from '@/domain/package-url';
import { typedRanges } from '@/scan/advisories/other-ranges';
import { productNamed } from '@/scan/advisories/products';
import { describeRanges } from '@/scan/advisories/version-verdict';
import { familyOf, KNOWN_PACKAGES, labelOf } from '@/scan/advisories/visibility';
import { requiredText } from '../../text-input';
import type { Matter } from './matter';
import type { Software } from './software-store';

export const MAX_PRODUCT_LENGTH = 200;
const MAX_SUGGESTIONS = 12;

export interface Suggestion extends Software {
  isSeen: boolean;
}

/** What scans have seen comes first, and then what they could recognise. */
function catalogue(software: Software[]): Suggestion[] {
  const seen = software.map(({ packageId, name }) => ({
    packageId,
    name: KNOWN_PACKAGES.get(packageId) ?? name,
    isSeen: true,
  }));
  const known = Array.from(KNOWN_PACKAGES, ([packageId, name]) => ({ packageId, name, isSeen: false }));
  return groupsOf([...seen, ...known], ({ packageId }) => familyOf(packageId)).map(([first]) => first);
}

export function suggestProducts(typed: string, software: Software[]): Suggestion[] {
  const [text, exact] = [squash(typed), productNamed(typed)?.packageId];
  const rankOf = ({ packageId, name, isSeen }: Suggestion): number =>
    Number(packageId !== exact) * 4 + Number(!isSeen) * 2 + Number(!squash(name).startsWith(text));
  return catalogue(software)
    .filter(
      ({ packageId, name }) =>
        packageId === exact ||
        `${squash(name)} ${squash(packageId.slice(packageId.indexOf('/')))}`.includes(text),
    )
    .sort((a, b) => rankOf(a) - rankOf(b) || a.name.localeCompare(b.name, 'en'))
    .slice(0, MAX_SUGGESTIONS);
}

function packageNamed(typed: string, software: Software[]): string {
  const known = productNamed(typed)?.packageId;
  if (known) return known;
  if (
    /^(pkg:\w+|npm|maven|nuget|pub|swift|cocoapods|generic|pypi|gem|golang|composer|cargo|hex)\/\S+$/i.test(
      typed,
    )
  )
    return packageOf(typed);
  if (/^[\w.-]+:[\w.-]+$/.test(typed)) return `maven/${fold(typed).replace(':', '/')}`;
  const all = catalogue(software);
  const isCalled = (text: string): boolean => squash(text) === squash(typed);
  const byName = all.filter(({ name }) => isCalled(name));
  const same =
    byName.length > 0
      ? byName
      : all.filter(
          ({ packageId }) =>
            isCalled(packageId.slice(packageId.lastIndexOf('/'))) ||
            isCalled(packageId.slice(packageId.indexOf('/'))),
        );
  if (same.length > 1)
    throw new Refusal(
      `Several packages are called "${typed}". Name one: ${same
        .slice(0, 5)
        .map(({ packageId }) => packageId)
        .join(', ')}.`,
    );
  const [, bare = ''] = /^(.+?)[ /@]+[<>=v]*\d+\.\d/.exec(typed) ?? [];
  if (!same[0] && productNamed(bare))
    throw new Refusal(`Give "${bare}" as the product, and its versions apart.`);
  if (!squash(typed)) throw new Refusal('Name the product in Latin letters, as scans do.');
  return same[0]?.packageId ?? `generic/${squash(typed)}`;
}

export function matterOfProduct(typed: string, range: string, software: Software[]): Matter {
  const product = requiredText('The product', typed, MAX_PRODUCT_LENGTH);
  const packageId = packageNamed(product, software);
  const seen = software.find((one) => one.packageId === packageId);
  const name =
    KNOWN_PACKAGES.has(packageId) || !packageId.startsWith('generic/')
      ? labelOf(packageId)
      : (seen?.name ?? product);
  const ranges = { ...typedRanges(packageId, range), name };
  const versions = describeRanges(ranges);
  return {
    keys: [`${familyOf(packageId)} ${versions}`.toLowerCase()],
    label: `${name} ${versions === 'all versions' ? '(all versions)' : versions}`,
    aliases: [],
    title: '',
    summary: '',
    risk: null,
    sources: [{ name: 'the question', products: [ranges] }],
    notes: [],
    mentioned: [],
  };
}
