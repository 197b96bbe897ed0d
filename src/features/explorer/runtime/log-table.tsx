import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { Chip } from '@/ui/chips/chip';
import { PHONE } from '@/ui/theme';
import type { Tone } from '@/ui/tones';

const clock = new Intl.DateTimeFormat('en', {
  hour: '2-digit',
  minute: '2-digit',
  second: '2-digit',
  fractionalSecondDigits: 3,
  hourCycle: 'h23',
});
const day = new Intl.DateTimeFormat('en', { month: 'short', day: 'numeric' });

const TONES: Partial<Record<string, Tone>> = { warning: 'yellow', error: 'red', fatal: 'darkRed' };

const useStyles = makeStyles({
  table: {
    width: '100%',
    minWidth: '640px',
    tableLayout: 'fixed',
    borderCollapse: 'collapse',
    fontSize: tokens.fontSizeBase200,
    lineHeight: '22px',
    color: tokens.colorNeutralForeground3,
    '& :is(th, td)': { padding: '1px 0 1px 14px', textAlign: 'start', verticalAlign: 'top' },
    '& th': {
      position: 'sticky',
      top: 0,
      fontWeight: tokens.fontWeightMedium,
      backgroundColor: tokens.colorNeutralBackground1,
    },
    '& td': { borderTop: `1px solid ${tokens.colorNeutralStroke3}` },
    // Each entry takes two lines, so that its message has the whole width.
    [PHONE]: {
      display: 'block',
      minWidth: 0,
      '& thead, & td:last-child': { display: 'none' },
      '& tbody': { display: 'block' },
      '& tr': { display: 'grid', gridTemplateColumns: 'auto 1fr' },
      '& td:nth-child(3)': { gridColumn: '1 / -1', borderTop: 'none' },
    },
  },
  time: { fontVariantNumeric: 'tabular-nums', whiteSpace: 'nowrap' },
  text: {
    fontFamily: tokens.fontFamilyMonospace,
    whiteSpace: 'pre-wrap',
    overflowWrap: 'anywhere',
    color: tokens.colorNeutralForeground1,
  },
  source: { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
});

export function levelLabel(level: string): string {
  return level.charAt(0).toUpperCase() + level.slice(1).toLowerCase();
}

export function LogTime({ time }: { time: string }): ReactNode {
  const date = new Date(time);
  return (
    <time dateTime={time} title={time} className={useStyles().time}>
      {day.format(date)}, {clock.format(date)}
    </time>
  );
}

export interface LogRow {
  id: number;
  time: string;
  level: string;
  text: string;
  source: string;
  /** Shown on hover. */
  fullSource: string;
}

/** Unlike the portal's other tables, it wraps long lines, since they are what is read. */
export function LogTable({ levelHeader, rows }: { levelHeader: string; rows: readonly LogRow[] }): ReactNode {
  const styles = useStyles();
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          <th scope="col" style={{ width: 128 }}>
            Time
          </th>
          <th scope="col" style={{ width: 64 }}>
            {levelHeader}
          </th>
          <th scope="col">Message</th>
          <th scope="col" style={{ width: '22%' }}>
            Source
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ id, time, level, text, source, fullSource }) => {
          const tone = TONES[level.toLowerCase()];
          return (
            <tr key={id}>
              <td>
                <LogTime time={time} />
              </td>
              <td>{tone ? <Chip tone={tone}>{levelLabel(level)}</Chip> : levelLabel(level)}</td>
              <td className={styles.text}>{text}</td>
              <td className={styles.source} title={fullSource}>
                {source}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
