import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { Link } from '@/ui/link';
import type { Figure } from './posture';

const useStyles = makeStyles({
  usual: { color: tokens.colorNeutralForeground1, fontWeight: tokens.fontWeightSemibold },
  alarming: { color: 'light-dark(#b01e18, #ffa69e)', fontWeight: tokens.fontWeightSemibold },
  zero: { color: tokens.colorNeutralForeground3 },
});

interface FigureLinkProps {
  figure: Figure;
  /** Any count above zero is bad news. */
  alarming?: boolean;
  /** What is counted, after the number. */
  children?: string;
}

export function FigureLink({ figure: { count, path }, alarming, children }: FigureLinkProps): ReactNode {
  const styles = useStyles();
  return (
    <Link to={path} className={styles[count === 0 ? 'zero' : alarming ? 'alarming' : 'usual']}>
      {count.toLocaleString('en')}
      {children && ` ${children}`}
    </Link>
  );
}
