import type { Filter } from '@/domain/filter';
import type { RuleContext } from '@/domain/rule';
import { readSavedQuery } from '@/domain/saved-query';
import { contextOf, type Rule } from './rules';

export interface DraftAction {
  handler: string;
  values: Record<string, string>;
  /** The server holds its secret already. */
  stored?: boolean;
}

export interface Draft {
  name: string;
  context: RuleContext;
  filters: readonly Filter[];
  actions: DraftAction[];
  active: boolean;
}

export function draftOf(rule: Rule | undefined): Draft {
  if (!rule) return { name: '', context: 'Inventory', filters: [], actions: [], active: true };
  return {
    name: rule.name,
    context: contextOf(rule),
    filters: readSavedQuery(rule.filter.query),
    active: rule.active,
    actions: rule.actions.map(({ handler, kwargs }) => ({
      handler,
      stored: true,
      values: Object.fromEntries(kwargs.map(({ name, value }) => [name, value ?? ''])),
    })),
  };
}
