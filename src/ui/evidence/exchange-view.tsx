import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { Evidence } from '@/domain/evidence';
import { requestListing, responseListing } from '@/domain/evidence-text';
import { CodeLines } from '../text/code-lines';

const useStyles = makeStyles({
  response: { borderTop: `1px solid ${tokens.colorNeutralStroke2}` },
});

export function ExchangeView({ exchange }: { exchange: Extract<Evidence, { kind: 'http' }> }): ReactNode {
  const styles = useStyles();
  return (
    <>
      <div role="group" aria-label="Request">
        <CodeLines {...requestListing(exchange)} />
      </div>
      <div role="group" aria-label="Response" className={styles.response}>
        <CodeLines {...responseListing(exchange)} />
      </div>
    </>
  );
}
