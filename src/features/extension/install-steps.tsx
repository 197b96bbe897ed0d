import { Button, makeStyles, tokens } from '@fluentui/react-components';
import { ArrowDownloadRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { useHost } from '@/api/host-context';
import { archiveName, EXTENSION_BROWSERS, type ExtensionBrowser } from '@/domain/pairing';
import { CopyButton } from '@/ui/copy-button';
import { Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { TabBar } from '@/ui/tab-bar';

const NAMES: Record<ExtensionBrowser, string> = { chrome: 'Chrome and Edge', firefox: 'Firefox' };

const LOADING: Record<ExtensionBrowser, ReactNode> = {
  chrome: (
    <>
      <li>Unzip it into a folder that you will keep.</li>
      <li>
        Open <code>chrome://extensions</code>, switch on <b>Developer mode</b>, choose <b>Load unpacked</b>{' '}
        and pick that folder.
      </li>
    </>
  ),
  firefox: (
    <li>
      Open <code>about:debugging#/runtime/this-firefox</code>, choose <b>Load Temporary Add-on</b> and pick
      the file. It stays until Firefox closes; the{' '}
      <Link to="/docs/extension#installing" appearance="inline">
        manual
      </Link>{' '}
      says how to keep it.
    </li>
  ),
};

const useStyles = makeStyles({
  steps: {
    display: 'grid',
    gap: '10px',
    margin: 0,
    paddingLeft: '20px',
    overflowWrap: 'anywhere',
    '& b': { fontWeight: tokens.fontWeightSemibold },
    '& code': { fontFamily: tokens.fontFamilyMonospace, fontSize: tokens.fontSizeBase200 },
  },
});

export function InstallSteps(): ReactNode {
  const styles = useStyles();
  const { serverUrl } = useHost().session();
  const [browser, setBrowser] = useState<ExtensionBrowser>(
    navigator.userAgent.includes('Firefox/') ? 'firefox' : 'chrome',
  );
  return (
    <Stack>
      <TabBar
        label="Browser"
        size="small"
        tabs={EXTENSION_BROWSERS.map((id) => ({ id, label: NAMES[id] }))}
        selected={browser}
        onSelect={setBrowser}
      />
      <ol className={styles.steps}>
        <li>
          <Button
            as="a"
            appearance="primary"
            icon={<ArrowDownloadRegular />}
            href={`${serverUrl}/apis/extension/${archiveName(browser)}`}
            download
          >
            Download {archiveName(browser)}
          </Button>
        </li>
        {LOADING[browser]}
        <li>Pin Glacis to the toolbar, and click it.</li>
        <li>
          Choose <b>Pair</b> with the address <code>{serverUrl}</code>
          <CopyButton text={serverUrl} label="Copy the address" /> and approve it here.
        </li>
      </ol>
    </Stack>
  );
}
