const WILDCARD = /^\*(\.[^\s*]+)$/;
const RANGE = /^(\d{1,3}(?:\.\d{1,3}){3})\/(3[0-2]|[12]?\d)$/;

function rangePattern(address: string, length: number): string {
  const octets = address.split('.').map((octet, index) => {
    const size = 2 ** Math.min(8, Math.max(0, (index + 1) * 8 - length));
    if (size === 256) return String.raw`\d+`;
    const first = Number(octet) - (Number(octet) % size);
    return size === 1 ? first : `(${Array.from({ length: size }, (_, step) => first + step).join('|')})`;
  });
  return `^${octets.join(String.raw`\.`)}$`;
}

/** The regular expression for the hosts that `*.corp.test` or an IPv4 range stands for. */
export function hostPattern(text: string): string | undefined {
  const [, suffix] = WILDCARD.exec(text) ?? [];
  if (suffix) return `${suffix.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}$`;
  const [, address, length] = RANGE.exec(text) ?? [];
  return address && rangePattern(address, Number(length));
}
