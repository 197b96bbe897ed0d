import { OUTSIDE_SOURCES, OWN_SOURCES, type SourceReport } from '@/domain/discovery';
import { messageOf, Refusal } from '@/domain/errors';

const MAX_CAUSES = 2;
const MAX_NOTES = 4;

interface Account {
  answers: number;
  failures: number;
  isCut: boolean;
  found: Set<string>;
  causes: Set<string>;
  notes: Set<string>;
}

/** How each source fared, so that one which failed never reads as one that found nothing. */
export class Ledger {
  readonly limits = new Set<string>();
  readonly #accounts = new Map<string, Account>();

  constructor(private readonly enabled: string[]) {}

  #of(source: string): Account {
    let account = this.#accounts.get(source);
    if (!account) {
      account = {
        answers: 0,
        failures: 0,
        isCut: false,
        found: new Set(),
        causes: new Set(),
        notes: new Set(),
      };
      this.#accounts.set(source, account);
    }
    return account;
  }

  answered(source: string): void {
    this.#of(source).answers++;
  }

  found(source: string, key: string): void {
    this.#of(source).found.add(key);
  }

  failed(source: string, cause: string): void {
    const account = this.#of(source);
    account.failures++;
    if (account.causes.size < MAX_CAUSES) account.causes.add(cause);
  }

  /** Something worth knowing that is no fault of the source. */
  note(source: string, sentence: string): void {
    const { notes } = this.#of(source);
    if (notes.size < MAX_NOTES) notes.add(sentence);
  }

  metLimit(source: string, sentence: string): void {
    this.limits.add(sentence);
    this.#of(source).isCut = true;
    this.note(source, sentence);
  }

  /** Gives undefined for work that was refused or got no answer. */
  async attempt<Result>(source: string, work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      const result = await work();
      this.answered(source);
      return result;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.failed(source, messageOf(error));
      return undefined;
    }
  }

  reports(): SourceReport[] {
    const switchable: string[] = [...OWN_SOURCES, ...OUTSIDE_SOURCES];
    return [...new Set([...switchable, ...this.#accounts.keys()])].map((source) => {
      const account = this.#of(source);
      if (switchable.includes(source) && !this.enabled.includes(source))
        return { source, outcome: 'off', found: 0 };
      const { answers, failures, isCut, found, causes, notes } = account;
      const hasFailed = failures > 0 && answers === 0 && found.size === 0;
      const count =
        failures > causes.size ? [`In all, ${failures.toLocaleString('en')} lookups failed.`] : [];
      return {
        source,
        outcome: hasFailed ? 'failed' : failures > 0 || isCut ? 'partial' : 'done',
        found: found.size,
        reason: [...causes, ...count, ...notes].join(' ') || undefined,
      };
    });
  }
}
