import { Field, Input, makeStyles, Select } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { PRODUCT_TYPES, PRODUCT_WORDS, type ProductType, type Tier } from '@/domain/catalogue';
import { MAX_SLOTS } from '@/domain/plan';
import type { Card } from './pricing';

/** As typed. A product that is left out has no slots. */
export type Picks = Partial<Record<ProductType, { tier: Tier; count: string }>>;

const useStyles = makeStyles({
  row: {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr) minmax(0, 1fr)',
    alignItems: 'start',
    gap: '12px',
    '& input': { width: '100%' },
  },
});

export function countProblem(typed: string, most: number = MAX_SLOTS): string | undefined {
  if (!/^\d*$/.test(typed.trim()) || Number(typed) > most) return `Enter a whole number from 0 to ${most}.`;
  return undefined;
}

/** Undefined while a count is not valid. */
export function pickedCards(
  cards: readonly Card[],
  picks: Picks,
): { card: Card; count: number }[] | undefined {
  if (Object.values(picks).some(({ count }) => countProblem(count))) return undefined;
  return cards.flatMap((card) => {
    const pick = picks[card.assetType];
    return pick?.tier === card.productPlan && Number(pick.count) > 0
      ? [{ card, count: Number(pick.count) }]
      : [];
  });
}

interface SlotPickerProps {
  cards: readonly Card[];
  picks: Picks;
  onChange: (picks: Picks) => void;
}

export function SlotPicker({ cards, picks, onChange }: SlotPickerProps): ReactNode {
  const styles = useStyles();
  return PRODUCT_TYPES.map((type) => {
    const choices = cards.filter(({ assetType }) => assetType === type);
    if (!choices[0]) return null;
    const pick = picks[type] ?? { tier: choices[0].productPlan, count: '0' };
    const { name, unit } = PRODUCT_WORDS[type];
    return (
      <div key={type} className={styles.row}>
        <Field label={`${name} plan`}>
          <Select
            value={pick.tier}
            onChange={(_event, { value }) => onChange({ ...picks, [type]: { ...pick, tier: value } })}
          >
            {choices.map((card) => (
              <option key={card.productPlan} value={card.productPlan}>
                {card.name}
              </option>
            ))}
          </Select>
        </Field>
        <Field label={`Number of ${unit}s`} validationMessage={countProblem(pick.count)}>
          <Input
            inputMode="numeric"
            value={pick.count}
            onChange={(_event, { value }) => onChange({ ...picks, [type]: { ...pick, count: value } })}
          />
        </Field>
      </div>
    );
  });
}
