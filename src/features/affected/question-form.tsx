import { Button, Field, Input, makeStyles } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import type { Question } from '@/domain/affected';
import { Section, Stack } from '@/ui/detail-frame';
import { Notice } from '@/ui/notice';
import { TabBar } from '@/ui/tab-bar';
import { ProductField } from './product-field';

const useStyles = makeStyles({
  line: { display: 'flex', flexWrap: 'wrap', alignItems: 'flex-end', gap: '12px' },
  field: { flex: '1 1 250px', maxWidth: '420px' },
});

interface QuestionFormProps {
  title: string;
  /** What the fields start with. */
  question?: Question;
  /** Why the question was refused. */
  problem?: string;
  onAsk: (question: Question) => void;
}

export function QuestionForm({ title, question = {}, problem, onAsk }: QuestionFormProps): ReactNode {
  const styles = useStyles();
  const [byProduct, setByProduct] = useState(Boolean(question.product));
  const [id, setId] = useState(question.id ?? '');
  const [product, setProduct] = useState(question.product ?? '');
  const [range, setRange] = useState(question.range ?? '');
  const [missing, setMissing] = useState<string>();
  const ask = (): void => {
    const lack = byProduct
      ? (!product.trim() && 'Name the product.') ||
        (!range.trim() && 'Give the affected versions, or write "all".')
      : !id.trim() && 'Give the id of a CVE or of an advisory.';
    setMissing(lack || undefined);
    if (!lack) onAsk(byProduct ? { product: product.trim(), range: range.trim() } : { id: id.trim() });
  };
  return (
    <Section title={title}>
      <form
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          ask();
        }}
      >
        <Stack gap={12}>
          <TabBar
            size="small"
            label="Ask by"
            tabs={[
              { id: 'id', label: 'By CVE' },
              { id: 'product', label: 'By product and versions' },
            ]}
            selected={byProduct ? 'product' : 'id'}
            onSelect={(by) => {
              setByProduct(by === 'product');
              setMissing(undefined);
            }}
          />
          <div className={styles.line}>
            {byProduct ? (
              <>
                <ProductField className={styles.field} value={product} onChange={setProduct} />
                <Field label="Affected versions" className={styles.field}>
                  <Input
                    value={range}
                    placeholder="< 2.4.51, or 2.0 - 2.14.1, or all"
                    autoFocus={Boolean(question.product && !question.range)}
                    onChange={(_event, { value }) => setRange(value)}
                  />
                </Field>
              </>
            ) : (
              <Field label="CVE or advisory id" className={styles.field}>
                <Input
                  value={id}
                  placeholder="CVE-2021-44228, or a GHSA id"
                  onChange={(_event, { value }) => setId(value)}
                />
              </Field>
            )}
            <Button type="submit" appearance="primary">
              Check
            </Button>
          </div>
          {(missing ?? problem) && <Notice type="error">{missing ?? problem}</Notice>}
        </Stack>
      </form>
    </Section>
  );
}
