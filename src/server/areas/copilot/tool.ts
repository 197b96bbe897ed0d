import type { z, ZodType } from 'zod';
import type { PageContext } from '@/domain/page-context';
import type { Permission } from '@/domain/roles';
import type { Context } from '../../context';
import type { RecordLink } from './tables';

export interface Answer {
  /** Markdown, for the user or for a model. Text from users and targets passes through `plain` or `link`. */
  text: string;
  records?: RecordLink[];
}

/** A way of asking that needs no model. */
export interface Phrase<Input> {
  /** Matched against the whole question, in any letter case and less its closing punctuation. */
  pattern: RegExp;
  /** Undefined when the phrase does not apply here, such as "this ticket" on another page. */
  input(parts: Partial<Record<string, string>>, page: PageContext): Input | undefined;
}

/** One thing that the copilot can do. It calls the same services as the API, as the user who asked. */
export interface Tool<Schema extends ZodType = ZodType> {
  name: string;
  description: string;
  /** Decides whom it is offered to. The services enforce it. */
  permission: Permission;
  input: Schema;
  /** Shown when the copilot says what it can do. */
  examples: string[];
  phrases: Phrase<z.input<Schema>>[];
  /** A tool that changes anything has this. It says in plain text what `run` would do, which waits for a click. */
  propose?(context: Context, input: z.output<Schema>): Promise<string>;
  run(context: Context, input: z.output<Schema>): Promise<Answer>;
}

export function defineTool<Schema extends ZodType>(tool: Tool<Schema>): Tool {
  return tool;
}

/** Builds a phrase's pattern from alternatives, each of which must match the whole question. */
export function anyOf(...alternatives: string[]): RegExp {
  return new RegExp(`^(?:${alternatives.join('|')})$`, 'iu');
}

/** The words with which people open a request for a list. */
export const SHOW =
  "(?:(?:show|list|give|find|get)(?: me)? |(?:what|which) (?:are|is) |what's |(?:are|is) there |do we have )?(?:all |any )?(?:the |our )?";
