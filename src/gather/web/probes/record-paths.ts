import { urlPattern } from '@/domain/place';
import type { Endpoint, Parameter, Site } from '../site';
import { urlOf } from './requests';

function endpointOf(url: URL): Endpoint {
  const parameters: Parameter[] = [];
  const segments = url.pathname.split('/').map((value) => {
    if (!value || !urlPattern(`${url.origin}/${value}`).endsWith('/:id')) return value;
    const name = parameters.length === 0 ? 'id' : `id${parameters.length + 1}`;
    parameters.push({ name, value, in: 'path' });
    return `{${name}}`;
  });
  return { method: 'GET', url: url.origin + segments.join('/'), parameters, source: 'link' };
}

/** The ids in crawled paths such as `/orders/17` are parameters too, though only an API description says so. */
export function recordPaths({ pages, endpoints }: Site): Endpoint[] {
  const described = endpoints.filter(
    ({ method, parameters }) => method === 'GET' && parameters.some((one) => one.in === 'path'),
  );
  const seen = new Set(described.map((one) => urlPattern(urlOf(one, one.parameters))));
  return pages.flatMap(({ url, status }) => {
    const pattern = urlPattern(url);
    if (status >= 300 || !pattern.includes('/:id') || seen.has(pattern)) return [];
    seen.add(pattern);
    return [endpointOf(new URL(url))];
  });
}
