import { Button, makeStyles, mergeClasses, ToggleButton, tokens } from '@fluentui/react-components';
import { FolderZipRegular, PanelLeftRegular, SearchRegular } from '@fluentui/react-icons';
import { type ReactNode, Suspense, useMemo, useState } from 'react';
import { useHost } from '@/api/host-context';
import { type ExplorerAddress, explorerPath } from '@/domain/explorer-address';
import { type Action, useOffer } from '@/ui/action';
import { ActionButton } from '@/ui/action-button';
import { PrunedState } from '@/ui/pruned';
import { LoadingState } from '@/ui/states';
import { PHONE } from '@/ui/theme';
import { CacheStatus } from './cache/cache-status';
import { useExactAddress } from './exact-address';
import type { ExploredScan } from './explored-scan';
import { ExplorerContext, type ExplorerControls, type UsageTarget } from './explorer-context';
import { useDownload } from './files/use-download';
import { SideBar } from './frame/side-bar';
import { TabStrip } from './frame/tab-strip';
import { TitleBar } from './frame/title-bar';
import { useHotkey } from './frame/use-hotkey';
import { Welcome } from './frame/welcome';
import { GoToAnything } from './search/go-to-anything';
import { UsagesPanel } from './search/usages-panel';
import { useContents } from './tree/contents';
import { documentKey, useTitles, viewOf } from './view-lookup';

const useStyles = makeStyles({
  explorer: {
    display: 'flex',
    flexDirection: 'column',
    flex: '1 1 0',
    minHeight: 0,
    backgroundColor: tokens.colorNeutralBackground1,
  },
  panes: { position: 'relative', display: 'flex', flex: '1 1 0', minHeight: 0 },
  // A phone has room for the side bar or the document.
  behind: { [PHONE]: { visibility: 'hidden', opacity: 0 } },
  paneSwitch: { display: 'none', [PHONE]: { display: 'inline-flex' } },
  goTo: {
    gap: '12px',
    fontWeight: tokens.fontWeightRegular,
    '& kbd': { fontFamily: 'inherit', color: tokens.colorNeutralForeground3, [PHONE]: { display: 'none' } },
  },
  column: { display: 'flex', flexDirection: 'column', flex: '1 1 0', minWidth: 0, minHeight: 0 },
  document: { display: 'flex', flexDirection: 'column', flex: '1 1 0', minHeight: 0, overflow: 'auto' },
});

interface ExplorerProps {
  scan: ExploredScan;
  address?: ExplorerAddress;
  /** Puts a path in place of the current step of the browser's history. */
  onReplace: (path: string) => void;
}

export function Explorer({ scan, address: given, onReplace }: ExplorerProps): ReactNode {
  const styles = useStyles();
  const { address, isLoading } = useExactAddress(scan, given);
  const host = useHost();
  const contents = useContents(scan);
  const titleOf = useTitles(scan.id);
  const download = useDownload(scan.id);
  const [usages, showUsages] = useState<UsageTarget>();
  const [isGoing, setGoing] = useState(false);
  // The place from which the side bar was called up, on a phone.
  const [leftPlace, setLeftPlace] = useState<string>();
  const controls = useMemo<ExplorerControls>(() => {
    const open = (next: ExplorerAddress): void => {
      setLeftPlace(undefined);
      host.openLink(explorerPath(scan.id, next));
    };
    return {
      scan,
      open,
      documentKey,
      showUsages,
      replace: (next) => onReplace(explorerPath(scan.id, next)),
      openNode: (node) => (node.address ? open(node.address) : showUsages(node.usages)),
    };
  }, [scan, host, onReplace]);
  const view = address && viewOf(address);
  const place = JSON.stringify(address);
  if (leftPlace !== undefined && leftPlace !== place) setLeftPlace(undefined);
  const showsSide = !usages && (!view || leftPlace === place);
  const part = view?.inTree && !view.section ? 'records' : 'app';
  const prunedTime = part === 'app' ? scan.appPrunedTime : scan.recordsPrunedTime;
  const goTo: Action = { label: 'Go to anything', icon: <SearchRegular />, run: () => setGoing(true) };
  const zip: Action = {
    label: 'Download all files as a zip',
    icon: <FolderZipRegular />,
    run: () => download.zip(),
  };
  useOffer(scan.ide.hasApp ? [goTo, zip] : [goTo]);
  useHotkey('p', false, goTo.run);

  return (
    <ExplorerContext value={controls}>
      <title>{[view && titleOf(address), scan.title, 'Glacis'].filter(Boolean).join(' · ')}</title>
      <div className={styles.explorer}>
        <TitleBar>
          <CacheStatus />
          {view && (
            <ToggleButton
              appearance="subtle"
              className={styles.paneSwitch}
              icon={<PanelLeftRegular />}
              aria-label="Show the side bar"
              checked={showsSide}
              onClick={() => {
                showUsages(undefined);
                setLeftPlace(showsSide ? undefined : place);
              }}
            />
          )}
          <Button size="small" className={styles.goTo} aria-keyshortcuts="Control+P" onClick={goTo.run}>
            {goTo.label} <kbd aria-hidden>Ctrl+P</kbd>
          </Button>
          {scan.ide.hasApp && <ActionButton iconOnly action={zip} />}
        </TitleBar>
        <div className={styles.panes}>
          <SideBar
            contents={contents}
            address={address}
            className={mergeClasses(!showsSide && styles.behind)}
          />
          <div className={mergeClasses(styles.column, showsSide && styles.behind)}>
            <TabStrip scanId={scan.id} address={address} />
            {prunedTime ? (
              <PrunedState part={part} time={prunedTime} />
            ) : view ? (
              <section key={documentKey(address)} aria-label={titleOf(address)} className={styles.document}>
                <Suspense fallback={<LoadingState />}>
                  <view.Component scanId={scan.id} address={address} />
                </Suspense>
              </section>
            ) : isLoading ? (
              <LoadingState />
            ) : (
              <Welcome />
            )}
            {usages && (
              <UsagesPanel
                key={JSON.stringify(usages)}
                target={usages}
                onClose={() => showUsages(undefined)}
              />
            )}
          </div>
        </div>
      </div>
      {isGoing && <GoToAnything contents={contents} address={address} onClose={() => setGoing(false)} />}
    </ExplorerContext>
  );
}
