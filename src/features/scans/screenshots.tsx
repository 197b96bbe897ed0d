import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { Screenshot } from '@/domain/observation';
import { Muted, Row } from '@/ui/detail-frame';
import { TextImage } from '@/ui/text/text-image';

const useStyles = makeStyles({
  figure: {
    width: '320px',
    maxWidth: '100%',
    margin: 0,
    overflowWrap: 'anywhere',
    '& > button': { outline: `1px solid ${tokens.colorNeutralStroke2}` },
    '& > button:focus-visible': { outline: `2px solid ${tokens.colorStrokeFocus2}` },
  },
});

export function Screenshots({ screenshots }: { screenshots: Screenshot[] }): ReactNode {
  const styles = useStyles();
  if (screenshots.length === 0) return null;
  return (
    <Row gap={16}>
      {screenshots.map(({ url, image }) => (
        <figure key={url} className={styles.figure}>
          <TextImage source={image} description={`Screenshot of ${url}`} />
          <figcaption>
            <Muted>{url}</Muted>
          </figcaption>
        </figure>
      ))}
    </Row>
  );
}
