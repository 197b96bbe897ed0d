import { InvalidArgumentError, type Command } from 'commander';
import type { UiRuleChoice } from '@/domain/ui-rule';
import { parseId } from '../options';

export interface UiRuleFlags {
  uiRule?: UiRuleChoice[];
}

export function withUiRuleOptions(command: Command): Command {
  function addArgument(typed: string): undefined {
    const rule = command.opts<UiRuleFlags>().uiRule?.at(-1);
    const [, name, value] = /^([^=]+)=(.+)$/s.exec(typed) ?? [];
    if (!rule) throw new InvalidArgumentError('Put it after the --ui-rule that it is for.');
    if (!name || !value) throw new InvalidArgumentError('Write it as name=value.');
    rule.args.push({ name, value });
  }
  return command
    .option(
      '--ui-rule <id>',
      'web, Android: a stored UI automation rule; repeatable',
      (id, all: UiRuleChoice[] = []) => [...all, { ruleId: parseId(id), args: [] }],
    )
    .option('--ui-arg <name=value>', 'an argument of the --ui-rule before it; repeatable', addArgument);
}
