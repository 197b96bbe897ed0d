import type { AgentTarget } from '@/domain/agent';
import type { AgentReply, AgentWire } from '../wire';

/** An answer to a module's question, and what reading it means for the module's coverage. */
export interface Reading<Value = unknown> {
  value: Value;
  /** The areas that the module has now seen. */
  areas?: string[];
  /** The areas of which the answer shows too little to verify a fix. A reason makes that a gap in coverage. */
  unsure?: { areas: string[]; reason?: string };
  /** Why the run can verify nothing. */
  gap?: string;
}

export type Facts<Api> = {
  [Name in keyof Api as Api[Name] extends (...args: never[]) => Promise<unknown> ? Name : never]: (
    args: unknown[],
  ) => Api[Name] extends (...args: never[]) => Promise<infer Value>
    ? Reading<Value> | Promise<Reading<Value>>
    : never;
};

/** One origin, host or app, as agents see it. Scans make them, and so do an agent's own cases. */
export interface Station {
  kind: AgentTarget;
  /** For the log. */
  name: string;
  /** The `target` of the module's API. */
  target: object;
  facts: Record<string, (args: unknown[]) => Reading | Promise<Reading>>;
  /** The facts that a module reads one at a time. Past the last, the value is undefined. */
  lists?: Record<string, (index: number) => Reading<AgentReply | undefined>>;
  /** An app has none. */
  wire?: AgentWire;
  /** Why the wire sends nothing. */
  inactive?: string;
  /** The areas that a module examines by running to its end. */
  areas: string[];
  /** The areas of ports on which nothing listens, and so no finding is left. */
  closed?: string[];
  /** Why part of the target was not seen. */
  gap?: string;
  /** Masks the scan's credentials, and what looks like a secret. */
  mask(text: string): string;
  /** From now on, masks this value too. */
  hide(secret: string): void;
}
