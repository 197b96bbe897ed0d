import { makeStyles, tokens } from '@fluentui/react-components';
import { useIsFetching, useIsMutating } from '@tanstack/react-query';
import { useRouterState } from '@tanstack/react-router';
import { type ReactNode, useEffect, useState } from 'react';

const DURATION_MS = 5000;
const THROTTLE_MS = 200;
const HIDE_AFTER_MS = 500;

const useStyles = makeStyles({
  bar: {
    position: 'fixed',
    inset: '0 0 auto',
    zIndex: 20,
    height: '2px',
    transformOrigin: 'left',
    backgroundColor: tokens.colorBrandForeground1,
    animationName: { from: { transform: 'scaleX(0)' }, to: { transform: 'scaleX(0.9)' } },
    animationDuration: `${DURATION_MS}ms`,
    animationTimingFunction: 'cubic-bezier(0.1, 0.7, 0.3, 1)',
    animationFillMode: 'forwards',
  },
});

/** Runs while a page, its first data or a change is on its way. Refreshes and polls do not count. */
export function NavigationProgress(): ReactNode {
  const styles = useStyles();
  const navigating = useRouterState({ select: (state) => state.isLoading });
  const requests = useIsFetching({ predicate: (query) => query.state.data === undefined }) + useIsMutating();
  const busy = navigating || requests > 0;
  const [shown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(busy), busy ? THROTTLE_MS : HIDE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [busy]);
  if (!shown) return null;
  return (
    <div
      role="progressbar"
      aria-label="Loading"
      className={styles.bar}
      style={busy ? {} : { animationName: 'none' }}
    />
  );
}
