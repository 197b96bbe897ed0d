import {
  makeStyles,
  mergeClasses,
  OverlayDrawer,
  tokens,
  useRestoreFocusSource,
} from '@fluentui/react-components';
import { useLocation } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { CopilotButton } from '@/features/copilot/copilot-button';
import { JobMonitor } from '@/features/jobs/job-monitor';
import { ScanStopBanner } from '@/features/scans/scan-stop';
import { RatingPrompt } from '@/features/support/feedback/rating-prompt';
import { HelpButton } from '@/features/support/help-button';
import { NARROW, PHONE } from '@/ui/theme';
import { useMediaQuery } from '@/ui/use-media-query';
import { ConnectionNotice } from '../shell/connection-notice';
import { DemoNotice } from '../shell/demo-notice';
import { DrawerNav } from '../shell/drawer-nav';
import { Footer } from '../shell/footer';
import { TopBar } from '../shell/top-bar';
import { useOpenForVisit } from '../shell/use-open-for-visit';
import { type LayoutProps, useLayoutStyles } from './plain-layouts';

const DRAWER_WIDTH = 220;
const MINI_DRAWER_WIDTH = 52;

const useStyles = makeStyles({
  body: { display: 'flex', flexGrow: 1 },
  drawer: {
    '@media print': { display: 'none' },
    flexShrink: 0,
    '& > nav': {
      position: 'sticky',
      top: '48px',
      boxSizing: 'border-box',
      maxHeight: 'calc(100dvh - 48px)',
    },
    borderRight: `1px solid ${tokens.colorNeutralStroke2}`,
    backgroundColor: tokens.colorNeutralBackground1,
  },
  overlay: { width: '260px', alignItems: 'stretch' },
  column: { display: 'flex', flexDirection: 'column', flexGrow: 1, minWidth: 0 },
  filled: {
    flexGrow: 0,
    display: 'flex',
    flexDirection: 'column',
    height: 'calc(100dvh - 48px)',
    maxWidth: 'none',
    padding: 0,
    // The top bar has a second row.
    [PHONE]: { height: 'calc(100dvh - 89px)', padding: 0 },
    '& > [role=status], & > [role=alert]': { margin: 0, borderRadius: 0 },
  },
  corner: {
    '@media print': { display: 'none' },
    position: 'fixed',
    right: '16px',
    bottom: '14px',
    zIndex: 11,
    display: 'flex',
    gap: '8px',
  },
  inDrawer: { right: 'auto', left: '10px', flexDirection: 'column', [NARROW]: { display: 'none' } },
  skip: {
    '@media print': { display: 'none' },
    position: 'fixed',
    top: '-100px',
    left: '8px',
    zIndex: 30,
    padding: '6px 12px',
    color: tokens.colorNeutralForeground1,
    backgroundColor: tokens.colorNeutralBackground1,
    ':focus': { top: '8px' },
  },
});

interface DashboardLayoutProps extends LayoutProps {
  mini: boolean;
  /** The page fills the window, and scrolls its own parts. */
  filled: boolean;
}

export function DashboardLayout({ mini, filled, children }: DashboardLayoutProps): ReactNode {
  const layout = useLayoutStyles();
  const styles = useStyles();
  const narrow = useMediaQuery(NARROW);
  const [chosenWide, setChosenWide] = useState<boolean>();
  const wide = chosenWide ?? !mini;
  const [overlaid, setOverlaid] = useOpenForVisit();
  const page = useLocation({ select: ({ href }) => href });
  const restoresFocus = useRestoreFocusSource();

  return (
    <div className={layout.screen}>
      <a href="#content" className={styles.skip}>
        Skip to content
      </a>
      <TopBar onToggleDrawer={() => (narrow ? setOverlaid(true) : setChosenWide(!wide))} />
      <div className={styles.body}>
        {narrow ? (
          <OverlayDrawer
            aria-label="Navigation"
            className={styles.overlay}
            open={overlaid}
            onOpenChange={() => setOverlaid(false)}
            {...restoresFocus}
          >
            <DrawerNav overlaid />
          </OverlayDrawer>
        ) : (
          <div className={styles.drawer} style={{ width: wide ? DRAWER_WIDTH : MINI_DRAWER_WIDTH }}>
            <DrawerNav mini={!wide} />
          </div>
        )}
        <div className={styles.column}>
          <main id="content" tabIndex={-1} className={mergeClasses(layout.content, filled && styles.filled)}>
            <ConnectionNotice />
            <ScanStopBanner />
            <DemoNotice />
            {children}
          </main>
          {!filled && (
            <div className="screen-only">
              <Footer />
            </div>
          )}
        </div>
      </div>
      <aside aria-label="Assistance" className={mergeClasses(styles.corner, filled && styles.inDrawer)}>
        <CopilotButton page={page} iconOnly={filled || narrow} />
        <HelpButton />
      </aside>
      <RatingPrompt />
      <JobMonitor />
    </div>
  );
}
