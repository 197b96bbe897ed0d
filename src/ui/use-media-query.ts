import { useCallback, useMemo, useSyncExternalStore } from 'react';

/** Takes the rule as styles spell it, such as `PHONE` from the theme. */
export function useMediaQuery(rule: string): boolean {
  const list = useMemo(() => matchMedia(rule.replace('@media ', '')), [rule]);
  const subscribe = useCallback(
    (notify: () => void) => {
      list.addEventListener('change', notify);
      return () => list.removeEventListener('change', notify);
    },
    [list],
  );
  return useSyncExternalStore(subscribe, () => list.matches);
}
