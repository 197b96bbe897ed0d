import { Button, makeStyles, Select, tokens } from '@fluentui/react-components';
import { ChevronLeftRegular, ChevronRightRegular } from '@fluentui/react-icons';
import { type ReactNode, useEffect } from 'react';
import { DEFAULT_PAGE_SIZE, type ListView, PAGE_SIZES } from './column';

const useStyles = makeStyles({
  // On the left, since the copilot and help buttons float over the right corner.
  pager: { display: 'flex', alignItems: 'center', gap: '4px' },
  range: { margin: '0 8px', fontSize: tokens.fontSizeBase200, fontVariantNumeric: 'tabular-nums' },
});

interface PagerProps {
  view: ListView;
  count: number;
}

export function Pager({ view, count }: PagerProps): ReactNode {
  const styles = useStyles();
  const { page, pageSize, onPaging } = view;
  const lastPage = Math.max(1, Math.ceil(count / pageSize));
  const [first, last] = [(page - 1) * pageSize + 1, Math.min(page * pageSize, count)];

  // Deleting the last rows of a list leaves its last page empty.
  useEffect(() => {
    if (page > lastPage) onPaging({ page: lastPage, pageSize });
  }, [page, lastPage, pageSize, onPaging]);

  return (
    <div className={styles.pager}>
      <Select
        size="small"
        appearance="filled-lighter"
        aria-label="Rows per page"
        value={pageSize}
        onChange={(_event, { value }) => onPaging({ page: 1, pageSize: Number(value) })}
      >
        {PAGE_SIZES.map((size) => (
          <option key={size} value={size}>
            {size} rows
          </option>
        ))}
      </Select>
      <span className={styles.range}>
        {first.toLocaleString('en')}–{last.toLocaleString('en')} of {count.toLocaleString('en')}
      </span>
      <Button
        appearance="subtle"
        size="small"
        icon={<ChevronLeftRegular />}
        aria-label="Previous page"
        disabledFocusable={page <= 1}
        onClick={() => onPaging({ page: page - 1, pageSize })}
      />
      <Button
        appearance="subtle"
        size="small"
        icon={<ChevronRightRegular />}
        aria-label="Next page"
        disabledFocusable={page >= lastPage}
        onClick={() => onPaging({ page: page + 1, pageSize })}
      />
    </div>
  );
}

/** Absent from a list that `fits` on its first page, unless a later page is open and must be left. */
export function PagerIfNeeded({
  view,
  count,
  fits = DEFAULT_PAGE_SIZE,
}: PagerProps & { fits?: number }): ReactNode {
  return (count > fits || view.page > 1) && <Pager view={view} count={count} />;
}
