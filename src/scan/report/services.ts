import type { Report } from './json';

export const SERVICE_COLUMNS = ['Host', 'Port', 'Service', 'Software'];

export function serviceRows({ services }: Report): string[][] {
  return services.map(({ host, address, port, protocol, product, version }) => [
    address && address !== host ? `${host} (${address})` : host,
    String(port),
    protocol,
    [product, version].filter(Boolean).join(' '),
  ]);
}
