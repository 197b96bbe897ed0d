import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { type ReactNode, useRef, useState } from 'react';
import type { ExplorerAddress } from '@/domain/explorer-address';
import { createPreference } from '@/ui/preference';
import { PHONE } from '@/ui/theme';
import { useExplorer } from '../explorer-context';
import { FindingsPanel } from '../findings/findings-panel';
import { SearchPanel } from '../search/search-panel';
import type { Contents } from '../tree/contents';
import { ScanTree } from '../tree/scan-tree';
import { FormSwitch } from './choices';
import { Sash } from './sash';
import { useHotkey } from './use-hotkey';

const PANELS = { tree: 'Contents', search: 'Search', findings: 'Findings' };
type Panel = keyof typeof PANELS;

const useWidth = createPreference('glacis.explorer.side', { width: 300 });

const useStyles = makeStyles({
  side: {
    position: 'relative',
    display: 'flex',
    flexDirection: 'column',
    flexShrink: 0,
    width: 'var(--width)',
    maxWidth: '60%',
    borderRight: `1px solid ${tokens.colorNeutralStroke2}`,
    backgroundColor: tokens.colorNeutralBackground2,
    [PHONE]: {
      position: 'absolute',
      inset: 0,
      width: 'auto',
      maxWidth: 'none',
      '& > [role=separator]': { display: 'none' },
    },
  },
  switch: { padding: '4px 8px' },
  panel: {
    flexDirection: 'column',
    flex: '1 1 0',
    minHeight: 0,
    paddingTop: '4px',
    ':not([hidden])': { display: 'flex' },
  },
});

interface SideBarProps {
  contents: Contents;
  address?: ExplorerAddress;
  className?: string;
}

/** A panel that is not shown stays as it was left. */
export function SideBar({ contents, address, className }: SideBarProps): ReactNode {
  const styles = useStyles();
  const { hasApp } = useExplorer().scan.ide;
  const { width } = useWidth();
  const [panel, setPanel] = useState<Panel>('tree');
  const searchField = useRef<HTMLInputElement>(null);
  const show = (next: Panel): void => {
    setPanel(next);
    if (next === 'search') setTimeout(() => searchField.current?.select());
  };
  useHotkey('f', true, () => hasApp && show('search'));

  return (
    <div className={mergeClasses(styles.side, className)} style={{ ['--width' as string]: `${width}px` }}>
      {hasApp && (
        <div className={styles.switch}>
          <FormSwitch
            label="Side bar"
            forms={['tree', 'search', 'findings']}
            labels={PANELS}
            value={panel}
            onChange={show}
          />
        </div>
      )}
      <div className={styles.panel} hidden={panel !== 'tree'}>
        <ScanTree contents={contents} address={address} />
      </div>
      {hasApp && (
        <>
          <div className={styles.panel} hidden={panel !== 'search'}>
            <SearchPanel field={searchField} contents={contents} />
          </div>
          <div className={styles.panel} hidden={panel !== 'findings'}>
            <FindingsPanel />
          </div>
        </>
      )}
      <Sash width={width} onResize={(next) => useWidth.setState({ width: next })} />
    </div>
  );
}
