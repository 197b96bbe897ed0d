// What a version that was seen from outside does not prove.
import { productOf } from './products';

export interface Seen {
  packageId: string;
  version?: string | null;
  /** The banner or header that gave it away. */
  evidence?: string | null;
}

const DISTRIBUTIONS: [name: string, sign: RegExp][] = [
  ['Ubuntu', /ubuntu/i],
  ['Debian', /debian|raspbian|[+~.-]deb\d|[+~.]dfsg/i],
  ['Red Hat', /red ?hat|\brhel|\.el\d|\d[a-z]?-fips/i],
  ['CentOS', /centos/i],
  ['Rocky Linux', /\brocky\b/i],
  ['AlmaLinux', /almalinux/i],
  ['Oracle Linux', /oracle linux/i],
  ['Amazon Linux', /\(amazon|\.amzn\d/i],
  ['CloudLinux', /cloudlinux/i],
  ['Fedora', /fedora|\.fc\d\d/i],
  ['SUSE', /suse\b/i],
  ['FreeBSD', /freebsd/i],
  ['NetBSD', /netbsd/i],
];

/** Who built it, if that is a distribution. They patch a release and keep its number. */
export function distributionOf({ packageId, version, evidence }: Seen): string | undefined {
  // The libraries of an app are found in its files, whose names say nothing of a build.
  const seenBy = productOf(packageId)?.seenBy ?? (packageId.startsWith('generic/') ? 'server' : 'app');
  if (seenBy === 'app' || seenBy === 'script') return undefined;
  const text = `${version ?? ''} ${evidence ?? ''}`;
  const named = DISTRIBUTIONS.find(([, sign]) => sign.test(text))?.[0];
  // The portable release says `9.2p1`. The builds that leave that out name no maker.
  const isBare = packageId === 'generic/openssh' && !/\dp\d|windows/i.test(text);
  return named ?? (isBare ? 'Red Hat, SUSE or OpenBSD' : undefined);
}

export function systemOf({ evidence }: Seen): 'Windows' | 'Linux' | undefined {
  if (/\bWin(32|64)\b|windows|microsoft-iis/i.test(evidence ?? '')) return 'Windows';
  return /linux|\(unix\)/i.test(evidence ?? '') ? 'Linux' : undefined;
}

/** Whether a flaw that a record limits to these platforms is known to apply. */
export function runsOn(platforms: string[], seen: Seen): boolean {
  const lists = (sign: RegExp): boolean => platforms.some((platform) => sign.test(platform));
  const listed = { Windows: lists(/^(microsoft )?windows/i), Linux: lists(/^(linux|unix)/i) };
  if (platforms.length === 0 || lists(/^(all|any|n\/?a|unknown)\b/i) || (listed.Windows && listed.Linux))
    return true;
  const system = systemOf(seen);
  return system !== undefined && listed[system];
}
