import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';

const useStyles = makeStyles({
  count: { fontWeight: tokens.fontWeightRegular, color: tokens.colorNeutralForeground3 },
});

/** The label of a tab that filters a list, with the number of rows that it would show. */
export function TabCount({ label, count }: { label: string; count: number | undefined }): ReactNode {
  return (
    <>
      {label} <span className={useStyles().count}>{count?.toLocaleString('en')}</span>
    </>
  );
}
