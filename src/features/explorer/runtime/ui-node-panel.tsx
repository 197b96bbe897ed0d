import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { explorerPath } from '@/domain/explorer-address';
import { Muted, Row, Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { TextImage } from '@/ui/text/text-image';
import { useIdeQuery } from '../use-ide-query';
import { ScreenshotQuery, type UiNode } from './runtime-queries';
import { activityName, withoutOrigin } from './ui-node-labels';
import { childrenOf } from './ui-node-tree';

const useStyles = makeStyles({
  heading: { margin: 0, fontSize: tokens.fontSizeBase300, fontWeight: tokens.fontWeightSemibold },
  picture: {
    '& > button': { width: '100%', outline: `1px solid ${tokens.colorNeutralStroke2}` },
    '& > button > img': { width: '100%' },
    '& > button:focus-visible': { outline: `2px solid ${tokens.colorStrokeFocus2}` },
  },
  list: { margin: 0, paddingLeft: '20px', '& li': { margin: '4px 0' } },
  current: { fontWeight: tokens.fontWeightSemibold },
});

export function UiNodeDetails({
  scanId,
  node,
  isApp,
}: {
  scanId: number;
  node: UiNode;
  isApp: boolean;
}): ReactNode {
  const styles = useStyles();
  const { id, path, title, scenarios, preview, note } = node;
  const query = useIdeQuery(ScreenshotQuery, { scanId, id }, { enabled: preview !== null });
  const image = query.data?.scan.ide.callUiNode.screenshot ?? preview;
  return (
    <section aria-label={isApp ? 'Chosen screen' : 'Chosen page'}>
      <Stack gap={8}>
        <div>
          <h2 className={styles.heading}>{title || withoutOrigin(path)}</h2>
          <Muted>{path}</Muted>
        </div>
        {image ? (
          <div className={styles.picture} style={isApp ? { maxWidth: 200 } : undefined}>
            <TextImage source={image} description={`Screenshot of ${path}`} />
          </div>
        ) : (
          <Muted>No screenshot. {note}</Muted>
        )}
        {!isApp && (
          <Row gap={12}>
            <Link to={explorerPath(scanId, { view: 'logs', source: path })}>Console</Link>
            <Link to={explorerPath(scanId, { view: 'stack-traces', source: path })}>Errors</Link>
          </Row>
        )}
        <h3 className={styles.heading}>Scenario</h3>
        <ol className={styles.list}>
          {scenarios.map((step, index) => (
            <li key={index}>{step}</li>
          ))}
        </ol>
      </Stack>
    </section>
  );
}

interface OutlineProps {
  scanId: number;
  nodes: readonly UiNode[];
  chosen?: UiNode;
  isApp: boolean;
}

function Branch({ parent, ...props }: OutlineProps & { parent: number | null }): ReactNode {
  const styles = useStyles();
  const children = childrenOf(props.nodes, parent);
  if (children.length === 0) return null;
  return (
    <ul className={styles.list}>
      {children.map(({ id, path, title }) => {
        const isChosen = id === props.chosen?.id;
        return (
          <li key={id}>
            <Link
              to={explorerPath(props.scanId, { view: 'ui-nodes', node: String(id) })}
              appearance="inline"
              aria-current={isChosen || undefined}
              className={isChosen ? styles.current : undefined}
            >
              {props.isApp ? activityName(path) : parent === null ? path : withoutOrigin(path)}
            </Link>{' '}
            <Muted>{title}</Muted>
            <Branch {...props} parent={id} />
          </li>
        );
      })}
    </ul>
  );
}

/** The graph as nested lists. */
export function UiNodeOutline(props: OutlineProps): ReactNode {
  const heading = props.isApp ? 'Screens' : 'Pages';
  return (
    <nav aria-label={heading}>
      <h2 className={useStyles().heading}>{heading}</h2>
      <Branch {...props} parent={null} />
    </nav>
  );
}
