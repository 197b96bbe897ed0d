import { Button, makeStyles, Switch, tokens } from '@fluentui/react-components';
import { CheckmarkRegular, DismissRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { PRODUCT_TYPES, PRODUCT_WORDS, type ProductType } from '@/domain/catalogue';
import { FEATURE_LABELS, FEATURES } from '@/domain/feature';
import { formatMoney } from '@/domain/money';
import { CardGrid } from '@/ui/card-grid';
import { Muted, Row, Section, Stack } from '@/ui/detail-frame';
import { useAnchor } from '@/ui/link';
import { EmptyState } from '@/ui/states';
import { TabBar } from '@/ui/tab-bar';
import type { Card, Pricing } from './pricing';

const WHAT_COUNTS: Record<ProductType, string> = {
  MOBILE:
    'An application is its package name or bundle id, so all its builds and scans in a month count as one.',
  WEB: 'A web app is a host name, so all its pages and scans in a month count as one.',
  NETWORK: 'An asset is a name or an address that answers a network scan. It counts once a day.',
};

const useStyles = makeStyles({
  controls: { justifyContent: 'space-between' },
  price: { fontSize: '32px', lineHeight: '40px', fontWeight: 600, letterSpacing: '-0.02em' },
  description: { minHeight: '40px' },
  list: { display: 'grid', gap: '6px', margin: 0, padding: 0, listStyleType: 'none' },
  item: { display: 'flex', alignItems: 'center', gap: '8px' },
});

function Item({ included, children }: { included: boolean; children: ReactNode }): ReactNode {
  return (
    <li className={useStyles().item}>
      {included ? (
        <CheckmarkRegular aria-label="Included" color={tokens.colorPaletteGreenForeground1} />
      ) : (
        <DismissRegular aria-label="Not included" color={tokens.colorNeutralForeground3} />
      )}
      {included ? children : <Muted>{children}</Muted>}
    </li>
  );
}

function PriceCard({ card, yearly, pricing }: { card: Card; yearly: boolean; pricing: Pricing }): ReactNode {
  const styles = useStyles();
  const anchor = useAnchor();
  const offered = FEATURES.filter((feature) =>
    pricing.cards.some(({ features }) => features.includes(feature)),
  );
  return (
    <Section title={card.name}>
      <div>
        <div className={styles.price}>
          {formatMoney(yearly ? card.pricing : card.monthlyPricing, pricing.currency)}
        </div>
        <Muted>{`${card.pricingUnit}, paid ${yearly ? 'yearly' : 'monthly'}`}</Muted>
      </div>
      <div className={styles.description}>{card.description}</div>
      <Button
        as="a"
        role="link"
        appearance="primary"
        {...anchor(`${card.action}&period=${yearly ? 'yearly' : 'monthly'}`)}
      >
        Start now
      </Button>
      <ul className={styles.list}>
        {card.scanProfiles.map((profile) => (
          <Item key={profile} included>
            {profile}
          </Item>
        ))}
        {offered.map((feature) => (
          <Item key={feature} included={card.features.includes(feature)}>
            {FEATURE_LABELS[feature]}
          </Item>
        ))}
      </ul>
    </Section>
  );
}

export function PricingCards({ pricing }: { pricing: Pricing }): ReactNode {
  const styles = useStyles();
  const types = PRODUCT_TYPES.filter((one) => pricing.cards.some(({ assetType }) => assetType === one));
  const [chosen, setChosen] = useState<string>();
  const [yearly, setYearly] = useState(true);
  const type = types.find((one) => one === chosen) ?? types[0];
  if (!type)
    return <EmptyState title="Nothing is on sale">Ask the operator of this server for a quote.</EmptyState>;
  return (
    <Stack>
      <Row className={styles.controls}>
        <TabBar
          label="Product"
          tabs={types.map((id) => ({ id, label: PRODUCT_WORDS[id].name }))}
          selected={type}
          onSelect={setChosen}
        />
        <Switch label="Pay yearly" checked={yearly} onChange={(_event, { checked }) => setYearly(checked)} />
      </Row>
      <CardGrid width={260}>
        {pricing.cards
          .filter(({ assetType }) => assetType === type)
          .map((card) => (
            <PriceCard key={card.paymentProductId} card={card} yearly={yearly} pricing={pricing} />
          ))}
      </CardGrid>
      <Muted>{WHAT_COUNTS[type]}</Muted>
    </Stack>
  );
}
