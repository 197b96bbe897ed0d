import coerce from 'semver/functions/coerce.js';
import satisfies from 'semver/functions/satisfies.js';

/** Release lines whose makers have ended support, oldest first, and the month by which they had. */
const ENDED: [product: RegExp, range: string, month: string][] = [
  [/^php$/i, '<7.0', '2018-12'],
  [/^php$/i, '<8.0', '2022-11'],
  [/^php$/i, '<8.2', '2025-12'],
  [/^apache$/i, '>=1.3 <2.4', '2017-07'],
  [/^apache tomcat$/i, '<9.0 || 10.0', '2024-03'],
  [/^nginx$/i, '<1.20', '2021-05'],
  [/^nginx$/i, '<1.26', '2024-05'],
  [/^nginx$/i, '<1.30', '2026-05'],
  [/^openssl$/i, '<3.0', '2023-09'],
  [/^c?python$/i, '<3.0', '2020-01'],
  [/^c?python$/i, '<3.10', '2025-10'],
  [/^microsoft-iis$/i, '<10.0', '2023-10'],
  [/^drupal$/i, '<10.0', '2025-01'],
  [/^joomla!?$/i, '<5.0', '2025-10'],
];

/** The month by which support for this version had ended, if it has. */
export function supportEnded(product: string, version: string | undefined): string | undefined {
  // `PHP/8` may be any release of that number.
  const exact = /^drupal$/i.test(product) || version?.includes('.') ? coerce(version) : null;
  return ENDED.find(([name, range]) => exact && name.test(product) && satisfies(exact, range))?.[2];
}
