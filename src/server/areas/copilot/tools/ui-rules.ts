import { z } from 'zod';
import { PLATFORM_LABELS, uiRulePath } from '@/domain/ui-rule';
import { counted } from '@/domain/wording';
import { listUiRules } from '../../ui-rules/service';
import { grammar, subject, term } from '../grammar/reader';
import { listing, PAGE, paged } from '../markdown';
import { defineTool } from '../tool';

export const listUiRulesTool = defineTool({
  name: 'list_ui_rules',
  areas: ['ui-rules', 'ui-trials'],
  description:
    'Lists the UI automation rules: the steps with which scans log in to a target, or walk through it.',
  permission: 'READ',
  input: z.object(PAGE),
  grammar: grammar([subject('ui (?:automation )?rules'), term('saved|stored|recorded|available')]),
  async run(context, { page }) {
    return listing(
      await listUiRules(context, paged(page)),
      { noun: 'UI automation rule' },
      ({ id, name, platform, purpose, steps }) => ({
        record: { label: name, path: uiRulePath(id) },
        detail: `${PLATFORM_LABELS[platform]} ${purpose}, ${counted(steps.length, 'step')}`,
      }),
    );
  },
});
