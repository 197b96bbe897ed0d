import { pathWithQuery } from '@/domain/portal-path';
import type { Settings } from '@/features/assets/list-props';
import { useQueryPairs } from './query-string';
import { history } from './web-host';

/** Keeps a page's choices, such as its tab, in the URL beside its filters. */
export function useSettings(): Settings {
  const pairs = useQueryPairs();
  return {
    get: (wanted) => pairs.find(({ name }) => name === wanted)?.value,
    set: (values) => {
      const kept = pairs.filter(({ name }) => !Object.hasOwn(values, name));
      const added = Object.entries(values).flatMap(([name, value]) => (value ? [{ name, value }] : []));
      history.push(pathWithQuery(location.pathname, [...kept, ...added]));
    },
  };
}
