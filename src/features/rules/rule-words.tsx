import type { ReactNode } from 'react';
import { describeFilter } from '@/domain/filter';
import { readSavedQuery } from '@/domain/saved-query';
import { Chip } from '@/ui/chips/chip';
import { contextOf, type RuleAreas, type RuleRow } from './rules';

export function describeMatch(rule: Pick<RuleRow, 'context' | 'filter'>, areas: RuleAreas): string {
  const { noun, fields } = areas[contextOf(rule)];
  const filters = readSavedQuery(rule.filter.query).map((filter) => describeFilter(filter, fields));
  return filters.length > 0
    ? `${noun.replace(/^./, (first) => first.toUpperCase())} matching ${filters.join(', ')}`
    : `All ${noun}`;
}

export function TriggerChip({ onChange }: { onChange: boolean }): ReactNode {
  return onChange ? <Chip tone="green">On change</Chip> : <Chip>On demand</Chip>;
}
