import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { AFFECTED_PATH, affectedPath, VERDICTS } from '@/domain/affected';
import { pathWithQuery } from '@/domain/portal-path';
import { AffectedPage } from '@/features/affected/affected-page';
import type { Asked } from '@/features/affected/queries';
import { useQueryPairs } from '../query-string';
import { useListPage } from '../use-list-page';
import { history } from '../web-host';

export const Route = createFileRoute('/threat_/affected')({
  component: Page,
  staticData: { permission: 'READ' },
});

function Page(): ReactNode {
  const pairs = useQueryPairs();
  const valueOf = (wanted: string): string | undefined =>
    pairs.find(({ name }) => name === wanted)?.value || undefined;
  const id = valueOf('id');
  const question = id ? { id } : { product: valueOf('product'), range: valueOf('range') };
  const verdict = VERDICTS.find((one) => one === valueOf('answer')?.toUpperCase());
  const show = (next: Asked): void => {
    const values = {
      ...next.question,
      answer: next.verdict?.toLowerCase(),
      search: next.search,
      rows: valueOf('rows'),
    };
    history.push(
      pathWithQuery(
        AFFECTED_PATH,
        Object.entries(values).flatMap(([name, value]) => (value ? [{ name, value }] : [])),
      ),
    );
  };
  return (
    <AffectedPage
      key={affectedPath(question)}
      asked={{ question, verdict, search: valueOf('search') }}
      view={useListPage(undefined).view}
      onChange={show}
    />
  );
}
