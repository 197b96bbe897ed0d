import type { ResultOf } from 'gql.tada';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import { requestListing } from '@/domain/evidence-text';
import { Muted } from '@/ui/detail-frame';
import { EvidenceList } from '@/ui/evidence/evidence-list';
import { FormDialog } from '@/ui/form-dialog';
import { Notice } from '@/ui/notice';
import { Loaded } from '@/ui/states';
import { CodeBlock } from '@/ui/text/code-block';

const RequestQuery = graphql(`
  query ScanRequest($scanId: Int!, $number: Int!) {
    scan(scanId: $scanId) {
      exchange(number: $number) {
        request {
          method
          url
          headers {
            name
            value
          }
          body
        }
        response {
          status
          headers {
            name
            value
          }
          body
        }
        error
      }
    }
  }
`);

function Exchange({
  request,
  response,
  error,
}: ResultOf<typeof RequestQuery>['scan']['exchange']): ReactNode {
  const exchange = {
    kind: 'http' as const,
    request: { ...request, body: request.body ?? undefined },
    response: { status: 0, headers: [], ...response, body: response?.body ?? undefined },
  };
  if (response) return <EvidenceList evidence={[exchange]} />;
  return (
    <>
      <CodeBlock code={requestListing(exchange).text} />
      <Notice type="warning">No answer came. {error}</Notice>
    </>
  );
}

interface RequestDialogProps {
  scanId: number;
  number: number;
  onClose: () => void;
}

export function RequestDialog({ scanId, number, onClose }: RequestDialogProps): ReactNode {
  const query = useGraphql(RequestQuery, { scanId, number });
  return (
    <FormDialog
      title={`Request ${number}`}
      submitLabel="Close"
      cancelLabel={null}
      width={900}
      onSubmit={onClose}
      onClose={onClose}
    >
      <Loaded query={query}>{({ scan }) => <Exchange {...scan.exchange} />}</Loaded>
      <Muted>Secrets are masked, and long bodies are cut.</Muted>
    </FormDialog>
  );
}
