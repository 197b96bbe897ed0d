import { makeStyles } from '@fluentui/react-components';
import type { ReactNode } from 'react';

const useStyles = makeStyles({
  logo: {
    display: 'inline-flex',
    alignItems: 'center',
    gap: '0.5em',
    fontWeight: 650,
    letterSpacing: '-0.02em',
  },
});

/** A star fort seen from above, with the name beside it. */
export function Logo({ size = 24, markOnly }: { size?: number; markOnly?: boolean }): ReactNode {
  return (
    <span className={useStyles().logo} style={{ fontSize: size * 0.68 }}>
      <img src="/logo.svg" width={size} height={size} alt={markOnly ? 'Glacis' : ''} />
      {!markOnly && 'Glacis'}
    </span>
  );
}
