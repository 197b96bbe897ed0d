import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { STATUS_LABELS } from '@/domain/ticket';
import type { TicketRow } from './ticket-queries';

const useStyles = makeStyles({
  line: {
    overflow: 'hidden',
    textOverflow: 'ellipsis',
    fontSize: tokens.fontSizeBase200,
    fontWeight: tokens.fontWeightRegular,
    lineHeight: '16px',
    color: tokens.colorNeutralForeground3,
  },
});

/** Such as "Fixed in 5.3, still live in 5.2". */
export function BuildLine({ ticket, withStatus }: { ticket: TicketRow; withStatus?: boolean }): ReactNode {
  const styles = useStyles();
  const standings = ticket.buildStandings.map(({ summary }) => summary);
  const text = (withStatus ? [STATUS_LABELS[ticket.status], ...standings] : standings).join('; ');
  return (
    text && (
      <div className={styles.line} title={text}>
        {text}
      </div>
    )
  );
}
