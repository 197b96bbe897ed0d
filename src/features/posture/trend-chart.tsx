import { VerticalStackedBarChart } from '@fluentui/react-charts';
import { type ReactNode, useMemo } from 'react';
import { useHost } from '@/api/host-context';
import type { Series } from './series';
import type { History } from './posture';
import { formatSpan } from './formats';

const LABELS = {
  day: new Intl.DateTimeFormat('en', { month: 'short', day: 'numeric', timeZone: 'UTC' }),
  month: new Intl.DateTimeFormat('en', { month: 'short', year: 'numeric', timeZone: 'UTC' }),
};

export interface TrendChartProps {
  history: History;
  series: readonly Series[];
  width: number;
  height: number;
}

export function TrendChart({ history: { step, trend }, series, width, height }: TrendChartProps): ReactNode {
  const host = useHost();
  const data = useMemo(
    () =>
      trend.points.map((point) => ({
        xAxisPoint: LABELS[step === 'MONTH' ? 'month' : 'day'].format(new Date(point.from)),
        chartData: series.map(({ name, colour, figureOf, downwards }) => {
          const { count = 0, path } = figureOf(point) ?? {};
          return {
            legend: name,
            color: colour,
            data: downwards ? -count : count,
            xAxisCalloutData: formatSpan(point),
            yAxisCalloutData: count.toLocaleString('en'),
            path,
          };
        }),
      })),
    [step, trend, series],
  );
  // The chart would size its axis by the sum of each stack, in which what is above and below cancels out.
  const heights = (sign: number): number[] =>
    data.map(({ chartData }) =>
      chartData.reduce((sum, bar) => sum + (Math.sign(bar.data) === sign ? bar.data : 0), 0),
    );
  return (
    <VerticalStackedBarChart
      data={data}
      width={width}
      height={height}
      yMaxValue={Math.max(1, ...heights(1))}
      yMinValue={Math.min(...heights(-1))}
      hideLegend
      hideLabels
      hideTickOverlap
      roundedTicks
      barWidth="auto"
      maxBarWidth={28}
      xAxisInnerPadding={0.3}
      xAxisOuterPadding={0.2}
      yAxisTickFormat={(value: number) =>
        Number.isInteger(value) ? Math.abs(value).toLocaleString('en') : ''
      }
      onBarClick={(_event, bar) => 'path' in bar && host.openLink(String(bar.path))}
    />
  );
}
