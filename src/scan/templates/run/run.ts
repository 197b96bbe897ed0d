// One template on one origin, port or name: its requests in order, each judged as its answer comes.
import type { Hit } from '@/checks/check';
import { messageOf, Refusal } from '@/domain/errors';
import { placeKey, urlPattern } from '@/domain/place';
import { maskUrl } from '@/facts/web-masking';
import { asWritten, render, type Scope } from '../language/evaluate';
import { fromBytes, NoValue, type Value } from '../language/values';
import { buildHttp, buildInput, buildName, checkSent, type Fill } from '../requests';
import { PARTS } from '../syntax';
import type { Block, Extractor, HttpRequest, Matcher, NamedTexts, TcpRequest, Template } from '../template';
import { targetVariables, Variables } from '../variables';
import type { Answer } from './answer';
import { askDns } from './dns';
import { History } from './history';
import { hitOf, type Extracted } from './hits';
import { askHttp } from './http';
import { extract, focusOf, matches, needsWholeAnswer } from './operators';
import { wayTo } from './spots';
import { askTcp, type Script } from './tcp';
import { askTls } from './tls';
import type { Visit } from './visit';

export interface Outcome {
  hits: Hit[];
  gap?: string;
}

/** Whether a request that fails leaves the others of its block their meaning. */
function isIndependent(block: Block): boolean {
  if (block.protocol !== 'http' || block.raw || block.requests.some(({ method }) => method === 'POST'))
    return false;
  const { matchers, extractors } = block.operators;
  return matchers.every(({ awaits }) => awaits === 0) && extractors.every(({ internal }) => !internal);
}

export class TemplateRun {
  readonly #hits = new Map<string, Hit>();
  readonly #history: History;
  readonly #variables: Variables;
  /** What the extractors gave for the current set of payloads. */
  #extracted: Extracted[] = [];
  #gap?: string;

  constructor(
    readonly template: Template,
    given: Map<string, Value>,
    readonly visit: Visit,
  ) {
    this.#variables = new Variables({
      variables: template.variables,
      target: targetVariables(visit.spot),
      given,
    });
    this.#history = new History(template.looksBack);
    this.#variables.earlier = (name) => this.#history.part(name);
  }

  /** Gives nothing where an answer lacks what a later request needs: the template is then for another kind of server. */
  async run(): Promise<Outcome | undefined> {
    try {
      for (const block of this.template.blocks) if (await this.#runBlock(block)) break;
    } catch (error) {
      if (!(error instanceof NoValue)) this.#gap ??= messageOf(error);
      else if (this.#hits.size === 0 && !this.#gap && this.#history.latest.length > 0) return undefined;
      else this.#gap ??= `A request was not sent, since ${error.why}.`;
    }
    return { hits: [...this.#hits.values()], ...(this.#gap && { gap: this.#gap }) };
  }

  /** Whether the template ends here. */
  async #runBlock(block: Block): Promise<boolean> {
    const { spot, wire } = this.visit;
    if ('destinations' in block && !wayTo(block, spot, wire.target)) return false;
    const lacks: NoValue[] = [];
    for (const round of block.rounds) {
      try {
        if (await this.#runRound(block, round)) return true;
      } catch (error) {
        // Another set of payloads may yet get the value.
        if (!(error instanceof NoValue) || lacks.push(error) === block.rounds.length) throw error;
      }
    }
    return false;
  }

  async #runRound(block: Block, round: NamedTexts): Promise<boolean> {
    this.#variables.beginRound(round);
    this.#history.beginRound(block);
    this.#extracted = this.#extracted.filter(({ internal }) => internal);
    if (block.rounds.length > 1)
      for (const { name = '' } of block.operators.extractors) this.#variables.extracted.delete(name);
    for (let index = 0; index < block.requests.length; index++) {
      const asking = this.#variables.timed(() => this.#ask(block, index));
      const answer = await asking.catch((error: unknown) => {
        if (!(error instanceof Refusal) || !isIndependent(block)) throw error;
        this.#gap ??= error.message;
      });
      if (!answer) continue;
      this.#history.add(block, block.offset + index + 1, answer);
      const matched =
        !answer.declined && this.#variables.timed(() => this.#judge(block, round, index, answer));
      if (!matched) this.#gap ??= answer.gap;
      else if (this.#stops(block)) return true;
    }
    return false;
  }

  #stops(block: Block): boolean {
    return block.stopAtFirstMatch || this.template.stopAtFirstMatch;
  }

  #ask(block: Block, index: number): Promise<Answer> {
    const { visit } = this;
    const fill: Fill = (text) => render(text, this.#variables, block.lenient ? asWritten : undefined);
    const { host, origin = '', port = 0 } = visit.spot;
    switch (block.protocol) {
      case 'http':
        return askHttp(
          buildHttp(block.requests[index] as HttpRequest, block.raw, origin, fill),
          block,
          visit,
        );
      case 'dns':
        return askDns(buildName(block.requests[0].name, host, fill), block.requests[0].type, visit);
      case 'tcp':
        return askTcp(
          this.#scriptOf(block.requests[0], fill),
          wayTo(block, visit.spot, visit.wire.target) ?? { port, tls: false },
          visit,
        );
      case 'ssl':
        return askTls(block.requests[0], port, visit);
    }
  }

  #scriptOf({ inputs, readSize, readAll }: TcpRequest, fill: Fill): Script {
    const needsReplies = inputs.slice(0, -1).some(({ name }) => name);
    const fixed = needsReplies ? undefined : inputs.map((input) => buildInput(input, fill));
    if (fixed) checkSent(fixed.join(''));
    let sent = '';
    const steps = inputs.map((input, index): Script['steps'][number] => ({
      read: input.read,
      name: input.name,
      bytes: (replies) => {
        if (fixed) return fixed[index] ?? '';
        for (const [name, reply] of replies) this.#variables.extracted.set(name, reply);
        const bytes = this.#variables.timed(() => buildInput(input, fill));
        checkSent((sent += bytes));
        return bytes;
      },
    }));
    return { steps, readSize, readAll, fixed };
  }

  /** A server's headers and cookies never stand in for a variable. */
  #scopeOf(block: Block, answer: Answer): Scope {
    const variables = this.#variables;
    const own = PARTS[block.protocol];
    return {
      get: (name) =>
        (own.includes(name) ? answer.part(name) : undefined) ?? variables.get(name) ?? answer.part(name),
      lenient: true,
      checkTime: () => variables.checkTime(),
      vary: () => variables.vary(),
    };
  }

  #extract(extractors: Extractor[], scope: Scope): void {
    for (const extractor of extractors) {
      const { name, internal } = extractor;
      const values = extract(extractor, scope);
      if (name && values[0] !== undefined) this.#variables.extracted.set(name, values[0]);
      const fresh = values.filter(
        (value) => !this.#extracted.some((one) => one.value === value && one.name === name),
      );
      this.#extracted.push(
        ...(internal ? fresh.slice(0, 1) : fresh).map((value) => ({ name, value, internal })),
      );
    }
  }

  /** Whether the answer made a finding. */
  #judge(block: Block, round: NamedTexts, index: number, answer: Answer): boolean {
    const { matchers, all, extractors, extractsLast } = block.operators;
    const scope = this.#scopeOf(block, answer);
    const number = block.offset + index + 1;
    const compares = matchers.some(({ awaits }) => awaits > 0);
    if (block.protocol === 'tcp')
      for (const { name } of block.requests[0].inputs)
        if (name) this.#variables.extracted.set(name, answer.part(name) ?? '');
    if (!compares) this.#extracted = this.#extracted.filter(({ internal }) => internal);
    if (!extractsLast) this.#extract(extractors, scope);

    const holds = (matcher: Matcher): boolean => matcher.awaits <= number && matches(matcher, scope);
    const found = (all ? (matchers.every(holds) ? matchers : []) : matchers.filter(holds)).filter(
      ({ internal }) => !internal,
    );
    const reporters = matchers.length > 0 ? found : this.#extracted.filter(({ internal }) => !internal);
    if (reporters.length === 0) return false;
    if (extractsLast) this.#extract(extractors, scope);

    const answers = compares ? this.#history.numbered : [];
    const others = this.template.blocks.some(({ protocol }) => protocol !== block.protocol)
      ? this.#history.latest
      : [];
    const match = {
      templateId: this.template.check.id,
      // Which of several requests matches first may change, and the finding must not.
      asked: this.#stops(block) || compares ? undefined : this.#outline(block, round, index),
      answers: [...new Set([...others, ...answers].filter((one) => one !== answer)), answer],
      extracted: this.#extracted,
    };
    for (const name of new Set(all && matchers.length > 0 ? [undefined] : reporters.map((one) => one.name))) {
      const named = found.filter((one) => all || one.name === name);
      const focus = named.map((matcher) => focusOf(matcher, scope)).find(Boolean);
      const tentative = match.answers.some(({ cut }) => cut) && named.some(needsWholeAnswer);
      const hit = hitOf({ ...match, name, focus, tentative }, this.visit.spot);
      if (!this.#hits.has(placeKey(hit.place))) this.#hits.set(placeKey(hit.place), hit);
    }
    if (answer.cut) this.#gap ??= answer.gap;
    return true;
  }

  /** The path or name that was asked for, with `*` for what changes from scan to scan. */
  #outline(block: Block, round: NamedTexts, index: number): string | undefined {
    const { host, origin = '' } = this.visit.spot;
    const scope = new Variables({ ...this.#variables.sources, given: undefined, outline: true });
    scope.beginRound(round);
    const fill: Fill = (text) => render(text, scope, () => '*');
    if (block.protocol === 'dns')
      return fill(block.requests[0].name).replace(/\.$/, '').replace(host, '').replace(/\.$/, '');
    if (block.protocol !== 'http') return undefined;
    const path = fill(block.requests[index]?.address ?? []).replace(/^https?:\/\/[^/?]*/i, '');
    return maskUrl(urlPattern(`${origin}/${fromBytes(path)}`))
      .slice(origin.length)
      .slice(0, 300);
  }
}
