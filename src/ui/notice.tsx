import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { CheckmarkCircleFilled, ErrorCircleFilled, InfoFilled, WarningFilled } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { useToneStyles } from './tones';

const KINDS = {
  error: { tone: 'red', Icon: ErrorCircleFilled },
  warning: { tone: 'yellow', Icon: WarningFilled },
  success: { tone: 'green', Icon: CheckmarkCircleFilled },
  info: { tone: 'blue', Icon: InfoFilled },
} as const;

const useStyles = makeStyles({
  notice: {
    display: 'flex',
    alignItems: 'center',
    gap: '10px',
    padding: '8px 12px',
    border: '1px solid color-mix(in srgb, currentColor 22%, transparent)',
    borderRadius: tokens.borderRadiusLarge,
    '& > :is(a, button)': { flexShrink: 0 },
  },
  icon: { flexShrink: 0, fontSize: '18px' },
  text: { flexGrow: 1, minWidth: 0, color: tokens.colorNeutralForeground1, overflowWrap: 'anywhere' },
});

interface NoticeProps {
  type: keyof typeof KINDS;
  children: ReactNode;
  /** A control at the end of the line. */
  action?: ReactNode;
  className?: string;
}

/** A message that stays in its place on the page. */
export function Notice({ type, children, action, className }: NoticeProps): ReactNode {
  const styles = useStyles();
  const tones = useToneStyles();
  const { tone, Icon } = KINDS[type];
  return (
    <div
      role={type === 'error' ? 'alert' : 'status'}
      className={mergeClasses(styles.notice, tones[tone], className)}
    >
      <Icon className={styles.icon} />
      <div className={styles.text}>{children}</div>
      {action}
    </div>
  );
}
