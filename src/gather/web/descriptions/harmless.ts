import { wordsOf } from '@/facts/site-secrets';

const HARMFUL =
  /\b(delete|remove|destroy|purge|erase|wipe|drop|truncate|revoke|cancel|deactivate|disable|unsubscribe|reset|shutdown|restart|reboot|pay|checkout|purchase|buy|refund|(log|sign) ?(out|off))\b/;
const MOVES_MONEY = /\b(payments?|charges?|refunds|transfers?|payouts?|withdraw(als?)?|orders?)\b/;

/** Whether its path or name says that an operation deletes, pays or logs out. */
export function soundsHarmful(method: string, ...names: string[]): boolean {
  const words = wordsOf(names.join(' '));
  return HARMFUL.test(words) || (method === 'POST' && MOVES_MONEY.test(words));
}

/** An example's mailbox or callback is somebody's own, and the application might write to it. */
export function withoutStrangers(value: string): string {
  return value
    .replace(/(?<=\w@)[a-z\d-]+(\.[a-z\d-]+)*\.[a-z]{2,}/gi, 'example.invalid')
    .replace(/(?<=https?:\/\/)[^\s/?#"\\]+/gi, 'example.invalid');
}
