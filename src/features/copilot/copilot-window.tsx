import { Button, makeStyles, mergeClasses, tokens, useModalAttributes } from '@fluentui/react-components';
import { ArrowMaximizeRegular, ArrowMinimizeRegular, DismissRegular } from '@fluentui/react-icons';
import { useState, type ReactNode } from 'react';
import { contextOfPage } from '@/domain/page-context';
import { PHONE } from '@/ui/theme';
import { useMediaQuery } from '@/ui/use-media-query';
import { CopilotView } from './copilot-view';

const useStyles = makeStyles({
  window: {
    position: 'fixed',
    zIndex: 1,
    overflow: 'hidden',
    outlineStyle: 'none',
    backgroundColor: tokens.colorNeutralBackground1,
  },
  floating: {
    right: '16px',
    bottom: '56px',
    boxSizing: 'border-box',
    width: 'min(600px, 100vw - 32px)',
    height: 'min(640px, 100dvh - 170px)',
    border: `1px solid ${tokens.colorNeutralStroke1}`,
    borderRadius: tokens.borderRadiusXLarge,
    boxShadow: tokens.shadow28,
  },
  full: { inset: 0 },
});

export function CopilotWindow({ page, onClose }: { page: string; onClose: () => void }): ReactNode {
  const styles = useStyles();
  // Following a link leaves full screen, which would hide the new page.
  const [fullOn, setFullOn] = useState<string>();
  if (fullOn !== undefined && fullOn !== page) setFullOn(undefined);
  const full = fullOn !== undefined;
  const { modalAttributes } = useModalAttributes({ trapFocus: true, legacyTrapFocus: true });
  const isPhone = useMediaQuery(PHONE);
  return (
    <div
      role="dialog"
      aria-label="Copilot"
      className={mergeClasses(styles.window, full ? styles.full : styles.floating)}
      aria-modal={full}
      {...(full && modalAttributes)}
      tabIndex={-1}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      <CopilotView
        context={contextOfPage(page)}
        wide={full && !isPhone}
        autoFocus
        controls={
          <>
            <Button
              appearance="subtle"
              icon={full ? <ArrowMinimizeRegular /> : <ArrowMaximizeRegular />}
              title={full ? 'Leave full screen' : 'Full screen'}
              onClick={() => setFullOn(full ? undefined : page)}
            />
            <Button appearance="subtle" icon={<DismissRegular />} title="Close" onClick={onClose} />
          </>
        }
      />
    </div>
  );
}
