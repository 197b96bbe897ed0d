/** Nearest first, short of the top level: `a.b.example.com` lies under `b.example.com` and `example.com`. */
export function domainsAbove(name: string): string[] {
  const labels = name.split('.');
  return labels.slice(1, -1).map((_label, index) => labels.slice(index + 1).join('.'));
}
