import { reflectedMarkup } from '@/facts/web-probes';
import { breakOut } from './breakouts';
import { defineProbe } from './ledger';
import { NO_INPUTS, type Input } from './targets';

export const reflection = defineProbe({
  fact: reflectedMarkup,
  idle: NO_INPUTS,
  run: (input: Pick<Input, 'at' | 'writes' | 'marker' | 'submit' | 'echo'>) =>
    breakOut(input, input.echo, async (answer) => answer),
});
