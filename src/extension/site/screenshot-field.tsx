import { Button, makeStyles, tokens } from '@fluentui/react-components';
import { CameraRegular, DeleteRegular } from '@fluentui/react-icons';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import browser from 'webextension-polyfill';
import { Refusal } from '@/domain/errors';
import { Row, Stack } from '@/ui/detail-frame';
import { Notice } from '@/ui/notice';

const useStyles = makeStyles({
  image: {
    maxWidth: '100%',
    maxHeight: '180px',
    boxSizing: 'border-box',
    border: `1px solid ${tokens.colorNeutralStroke2}`,
    borderRadius: tokens.borderRadiusMedium,
  },
});

/** As a `data:` URL. It works on the tab on which the panel was opened; any other needs access to all sites. */
export async function captureTab(): Promise<string> {
  return browser.tabs.captureVisibleTab(undefined, { format: 'png' });
}

interface ScreenshotFieldProps {
  image: string | undefined;
  onChange: (image: string | undefined) => void;
}

export function ScreenshotField({ image, onChange }: ScreenshotFieldProps): ReactNode {
  const styles = useStyles();
  const { mutate, error } = useMutation({
    mutationFn: async (allowed: Promise<boolean>) => {
      if (!(await allowed)) {
        throw new Refusal(
          'Click Glacis in the toolbar to allow it for this tab alone, then open this form again.',
        );
      }
      onChange(await captureTab());
    },
    meta: { quiet: true },
  });
  return (
    <Stack gap={6}>
      {image && <img className={styles.image} src={image} alt="Screenshot of the page" />}
      <Row>
        <Button
          size="small"
          icon={image ? <DeleteRegular /> : <CameraRegular />}
          onClick={() =>
            image ? onChange(undefined) : mutate(browser.permissions.request({ origins: ['<all_urls>'] }))
          }
        >
          {image ? 'Remove screenshot' : 'Add screenshot'}
        </Button>
      </Row>
      {error && <Notice type="error">{error.message}</Notice>}
    </Stack>
  );
}
