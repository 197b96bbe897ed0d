import { Dialog, DialogSurface, DialogTrigger, makeStyles } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { Link } from '../link';

export const EMBEDDED_IMAGE = /^data:image\/(png|jpeg|gif|webp);base64,/;
const BUNDLED_IMAGE = /^\/assets\/[\w.-]+$/;

const useStyles = makeStyles({
  button: { maxWidth: 'min(500px, 100%)', padding: 0, border: 'none', background: 'none', cursor: 'zoom-in' },
  image: { display: 'block', maxWidth: '100%', margin: 'auto' },
  zoom: { width: '70vw', maxWidth: '70vw' },
});

/** Fetching a remote image would tell its host who reads the text and when, so such an image becomes a link. */
export function TextImage({ source, description }: { source: string; description: string }): ReactNode {
  const styles = useStyles();
  const name = description || 'Image';
  if (!EMBEDDED_IMAGE.test(source) && !BUNDLED_IMAGE.test(source)) {
    return (
      <Link to={source} appearance="inline">
        {name} (remote image)
      </Link>
    );
  }
  const image = <img className={styles.image} src={source} alt={name} />;
  return (
    <Dialog>
      <DialogTrigger disableButtonEnhancement>
        <button type="button" className={styles.button}>
          {image}
        </button>
      </DialogTrigger>
      <DialogSurface className={styles.zoom} aria-label={name}>
        {image}
      </DialogSurface>
    </Dialog>
  );
}
