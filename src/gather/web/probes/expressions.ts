import { computedExpressions } from '@/facts/web-probes';
import { defineProbe } from './ledger';
import { NO_INPUTS, type Input } from './targets';

/** Below 1,000, since some engines print a separator of thousands. */
const RESULT = '851';
const EXPRESSIONS = [
  '{{23*37}}', // Jinja, Twig, Nunjucks
  '${23*37}', // FreeMarker, Mako, Java's expression language
  '<%=23*37%>', // ERB, EJS
  '#{23*37}', // Pug, Slim
  '{23*37}', // Smarty
  ' @(23*37)', // Razor
  '{{23|times:37}}', // Liquid
];

export const expressions = defineProbe({
  fact: computedExpressions,
  idle: NO_INPUTS,
  async *run({ at, marker, echo, submit }: Input) {
    if (!echo.text.includes(marker)) return;
    const wrap = (text: string, index: number): string => `${marker}${index}x${text}x`;
    // All at once will do, unless the site cuts the value or an engine chokes on another's syntax.
    const together = await submit(EXPRESSIONS.map(wrap).join('') + marker);
    const whole = together.status === echo.status && together.text.includes(`x${marker}6`);
    for (const [index, expression] of EXPRESSIONS.entries()) {
      const reply = whole ? together : await submit(wrap(expression, index));
      const computed = wrap(expression.replace(/\S+/, RESULT), index);
      if (!reply.text.includes(computed)) continue;
      yield { ...at, expression: expression.trim(), result: RESULT, exchanges: [reply.evidence(computed)] };
      return;
    }
  },
});
