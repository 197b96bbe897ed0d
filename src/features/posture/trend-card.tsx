import { Button, makeStyles, tokens } from '@fluentui/react-components';
import { DataBarVerticalRegular, TableRegular } from '@fluentui/react-icons';
import { type CSSProperties, lazy, type ReactNode, Suspense, useCallback, useState } from 'react';
import { Row, Section } from '@/ui/detail-frame';
import { FigureLink } from './figure-link';
import { FigureTable } from './figure-table';
import { formatSpan } from './formats';
import type { History, TrendPoint } from './posture';
import type { Series } from './series';

const TrendChart = lazy(async () => ({ default: (await import('./trend-chart')).TrendChart }));

const HEIGHT = 220;
/** What fits in a card on A4 and on Letter. */
const PRINT_WIDTH = 660;

const useStyles = makeStyles({
  // A chart is drawn for the width of the screen, and printing gives no time to draw it again.
  chart: { height: `${HEIGHT}px`, '@media print': { zoom: 'var(--print-zoom)' } },
  legend: { display: 'flex', alignItems: 'center', gap: '5px', fontSize: tokens.fontSizeBase200 },
  swatch: { width: '9px', height: '9px', borderRadius: '2px' },
});

function Chart({ history, series }: Pick<TrendCardProps, 'history' | 'series'>): ReactNode {
  const styles = useStyles();
  const [width, setWidth] = useState(0);
  const measure = useCallback((box: HTMLDivElement) => {
    const observer = new ResizeObserver(() => setWidth((last) => box.clientWidth || last));
    observer.observe(box);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={measure}>
      <div className={styles.chart} style={{ width, '--print-zoom': PRINT_WIDTH / width } as CSSProperties}>
        <Suspense>
          {width > 0 && <TrendChart history={history} series={series} width={width} height={HEIGHT} />}
        </Suspense>
      </div>
      <Row gap={12}>
        {series.map(({ name, colour }) => (
          <span key={name} className={styles.legend}>
            <span className={styles.swatch} style={{ background: colour }} />
            {name}
          </span>
        ))}
      </Row>
    </div>
  );
}

interface TrendCardProps {
  title: string;
  history: History;
  series: readonly Series[];
  /** The gist, in a sentence. */
  children: ReactNode;
}

export function TrendCard({ title, history, series, children }: TrendCardProps): ReactNode {
  const [asTable, setAsTable] = useState(false);
  const columns = series.map(({ name, figureOf }) => {
    const cell = (point: TrendPoint): ReactNode => {
      const figure = figureOf(point);
      return figure && <FigureLink figure={figure} />;
    };
    return [name, cell] as const;
  });
  return (
    <Section
      title={title}
      controls={
        <Button
          size="small"
          appearance="subtle"
          className="screen-only"
          icon={asTable ? <DataBarVerticalRegular /> : <TableRegular />}
          onClick={() => setAsTable(!asTable)}
        >
          {asTable ? 'Chart' : 'Table'}
        </Button>
      }
    >
      <div>{children}</div>
      {asTable ? (
        <FigureTable
          label={title}
          rows={history.trend.points}
          columns={{ Days: formatSpan, ...Object.fromEntries(columns) }}
        />
      ) : (
        <Chart history={history} series={series} />
      )}
    </Section>
  );
}
