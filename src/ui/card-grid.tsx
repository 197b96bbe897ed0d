import { makeStyles } from '@fluentui/react-components';
import type { ReactNode } from 'react';

const useStyles = makeStyles({ grid: { display: 'grid', gap: '16px' } });

interface CardGridProps {
  /** The least that a card needs, in pixels. */
  width: number;
  /** A few cards are no wider than many would be, as suits a list whose length varies. */
  steady?: boolean;
  children: ReactNode;
}

/** Cards of equal width, in as many columns as fit. */
export function CardGrid({ width, steady, children }: CardGridProps): ReactNode {
  const gridTemplateColumns = `repeat(${steady ? 'auto-fill' : 'auto-fit'}, minmax(min(${width}px, 100%), 1fr))`;
  return (
    <div className={useStyles().grid} style={{ gridTemplateColumns }}>
      {children}
    </div>
  );
}
