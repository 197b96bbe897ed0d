import { Fragment, type ReactNode } from 'react';
import { affectedPath } from '@/domain/affected';
import { RiskChip } from '@/ui/chips/risk-chip';
import { Muted, Properties, Section, Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { Notice } from '@/ui/notice';
import type { Answer } from './queries';

const MAX_NAMED = 4;

function AskInstead({ products }: { products: string[] }): ReactNode {
  return (
    <>
      If you know the affected versions, ask by product
      {products.map((product, at) => (
        <Fragment key={product}>
          {at === 0 ? ': ' : ', '}
          <Link to={affectedPath({ product })} appearance="inline">
            {product}
          </Link>
        </Fragment>
      ))}
      .
    </>
  );
}

/** What the question was taken to mean, and on whose word. */
export function MatterCard({ answer, isTyped }: { answer: Answer; isTyped: boolean }): ReactNode {
  const { label, title, summary, riskRating, aliases, gap, notes, mentionedProducts, products } = answer;
  const recognised = products.filter(({ isRecognised }) => isRecognised);
  const shown = recognised.length > 0 ? recognised : products.slice(0, MAX_NAMED);
  const others = [...new Set(products.filter((product) => !shown.includes(product)).map(({ name }) => name))];
  const unseen = products.length > 0 && recognised.length === 0 && (
    <Notice type="warning">
      Scans do not recognise this software, and none has seen it on your assets.
      {isTyped && ' Check the name against the suggestions.'}
    </Notice>
  );
  if (isTyped) return unseen;
  return (
    <Section
      title={title ? `${label}: ${title}` : label}
      controls={riskRating && <RiskChip risk={riskRating} />}
    >
      <Stack gap={12}>
        {summary && <div style={{ overflowWrap: 'anywhere' }}>{summary}</div>}
        {(products.length > 0 || aliases.length > 0) && (
          <Properties
            values={{
              'Affected versions': shown.length > 0 && (
                <Stack gap={4}>
                  {shown.map(({ name, packageId, versions, source }, at) => (
                    <div key={at} title={packageId}>
                      {name} {versions || '(no range can be read)'} <Muted>by {source}</Muted>
                    </div>
                  ))}
                </Stack>
              ),
              'Also named, and not looked for':
                others.slice(0, MAX_NAMED).join(', ') + (others.length > MAX_NAMED ? ' and others' : ''),
              'Other ids': aliases.join(', '),
            }}
          />
        )}
        {notes.length > 0 && <Notice type="info">{notes.join(' ')}</Notice>}
        {unseen}
        {(gap || mentionedProducts.length > 0) && (
          <Notice type="warning">
            {gap ?? 'No source gives a range that can be read.'} <AskInstead products={mentionedProducts} />
          </Notice>
        )}
      </Stack>
    </Section>
  );
}
