import { Button, makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { ApiError, isNotFound, isTransient } from '@/api/api-error';
import { messageOf } from '@/domain/errors';
import { Row } from '@/ui/detail-frame';
import { useAnchor } from '@/ui/link';

const useStyles = makeStyles({
  page: { display: 'grid', justifyItems: 'center', gap: '12px', padding: '14vh 16px', textAlign: 'center' },
  status: { fontSize: '56px', lineHeight: 1, fontWeight: 700, color: tokens.colorBrandForeground1 },
  title: { margin: 0, fontSize: '22px', lineHeight: '30px', fontWeight: 600 },
  text: {
    maxWidth: '520px',
    color: tokens.colorNeutralForeground3,
    overflowWrap: 'anywhere',
    '& p': { margin: '0 0 6px' },
  },
});

interface ProblemProps {
  status: number | string;
  title: string;
  canRetry?: boolean;
  children: ReactNode;
}

function Problem({ status, title, canRetry, children }: ProblemProps): ReactNode {
  const styles = useStyles();
  const anchor = useAnchor();
  return (
    <div className={styles.page}>
      <title>{`${title} · Glacis`}</title>
      <div className={styles.status}>{status}</div>
      <h1 className={styles.title}>{title}</h1>
      <div className={styles.text}>{children}</div>
      <Row>
        <Button as="a" role="link" appearance="primary" {...anchor('/')}>
          Home page
        </Button>
        {canRetry && <Button onClick={() => location.reload()}>Try again</Button>}
      </Row>
    </div>
  );
}

export function NotFoundPage(): ReactNode {
  return (
    <Problem status={404} title="Page not found.">
      <p>Lost in space space? Hmm, looks like that page doesn't exist.</p>
      <p>This page could not be found. Check its address, or start again from the home page.</p>
    </Problem>
  );
}

export function PermissionDeniedPage({ reason }: { reason?: string }): ReactNode {
  return (
    <Problem status={403} title="Permission denied.">
      <p>{reason ?? 'Your role in this organisation does not include this page. An admin can change it.'}</p>
    </Problem>
  );
}

export function ErrorPage({ error }: { error: unknown }): ReactNode {
  if (isNotFound(error)) return <NotFoundPage />;
  if (isTransient(error)) {
    return (
      <Problem status="Offline" title="The server is out of reach." canRetry>
        <p>{messageOf(error)}</p>
      </Problem>
    );
  }
  const status = error instanceof ApiError && error.status >= 400 ? error.status : 500;
  return (
    <Problem status={status} title="Something went wrong!" canRetry>
      <p>Okay, Houston, we've had a problem here!</p>
      <p>Error: {messageOf(error)}</p>
    </Problem>
  );
}

/** For when the error page itself fails, so it leans on nothing. */
export function LastResort({ error }: { error: unknown }): ReactNode {
  return (
    <main style={{ padding: 32, fontFamily: 'sans-serif' }}>
      <h1>Something went wrong!</h1>
      <p>{messageOf(error)}</p>
      <a href="/">Home page</a>
    </main>
  );
}
