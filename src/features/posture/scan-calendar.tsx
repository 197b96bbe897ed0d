import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { daysAfter } from '@/domain/remediation-policy';
import { counted } from '@/domain/wording';
import { Muted, Section } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { formatSpan } from './formats';
import { createdDuring } from './periods';
import type { History } from './posture';

const WEEKDAYS = ['Mon', '', 'Wed', '', 'Fri', '', 'Sun'];
const monthName = new Intl.DateTimeFormat('en', { month: 'short', timeZone: 'UTC' });

const useStyles = makeStyles({
  calendar: {
    display: 'grid',
    gridAutoFlow: 'column',
    gridTemplateColumns: '30px',
    gridTemplateRows: 'repeat(8, auto)',
    gridAutoColumns: 'minmax(0, 26px)',
    alignItems: 'center',
    gap: 'min(3px, 0.25vw)',
    fontSize: tokens.fontSizeBase100,
    lineHeight: '12px',
    color: tokens.colorNeutralForeground3,
  },
  day: { aspectRatio: '1', borderRadius: '15%', backgroundColor: tokens.colorNeutralBackground3 },
  failed: { boxShadow: 'inset 0 0 0 2px #e5484d' },
});

/** The days of the period in columns of a week, with gaps where the first and last are not whole. */
function weeksOf({ from, to }: History): (Date | undefined)[][] {
  const [first, last] = [new Date(from), new Date(to)];
  const weeks = [];
  for (
    let monday = daysAfter(first, -((first.getUTCDay() + 6) % 7));
    monday <= last;
    monday = daysAfter(monday, 7)
  ) {
    const days = WEEKDAYS.map((_, index) => daysAfter(monday, index));
    weeks.push(days.map((day) => (day >= first && day <= last ? day : undefined)));
  }
  return weeks;
}

export function ScanCalendar({ history }: { history: History }): ReactNode {
  const styles = useStyles();
  const scanned = new Map(history.scanCalendar.map((one) => [Date.parse(one.day), one]));
  const counts = history.scanCalendar.map(({ scans }) => scans.count);
  const total = counts.reduce((sum, count) => sum + count, 0);
  const most = Math.max(...counts);

  const cell = (date: Date | undefined, index: number): ReactNode => {
    const one = date && scanned.get(date.getTime());
    if (!one) return <span key={index} className={date && styles.day} />;
    const { day, scans, failedScans } = one;
    const failures = failedScans.count > 0 ? `, ${failedScans.count} failed` : '';
    const label = `${formatSpan({ from: day, to: day })}: ${counted(scans.count, 'scan')}${failures}`;
    const strength = 40 + (60 * scans.count) / most;
    return (
      <Link
        key={index}
        to={scans.path}
        title={label}
        aria-label={label}
        className={mergeClasses(styles.day, failedScans.count > 0 && styles.failed)}
        style={{
          background: `color-mix(in srgb, ${tokens.colorBrandForeground1} ${strength}%, transparent)`,
        }}
      />
    );
  };

  return (
    <Section
      title="Scan calendar"
      controls={
        <Link to={`/scan/list?${new URLSearchParams(createdDuring(history))}`}>
          {counted(total, 'scan')} on {counted(counts.length, 'day')}
        </Link>
      }
    >
      <div className={styles.calendar}>
        {['', ...WEEKDAYS].map((name, index) => (
          <span key={index}>{name}</span>
        ))}
        {weeksOf(history).map((week, index) => {
          const monthStart = week.find((day) => day?.getUTCDate() === 1);
          return [
            <span key={`month ${index}`}>{monthStart && monthName.format(monthStart)}</span>,
            ...week.map(cell),
          ];
        })}
      </div>
      <Muted>A stronger colour means more scans, and a red border that one failed.</Muted>
    </Section>
  );
}
