// Tells by its words whether a request may delete, pay or log out. It errs towards leaving things alone.
import { unescape } from 'node:querystring';

const MAX_COMMAND_WORDS = 5;
const RETURN_ADDRESS = /[?&](next|return\w*|redirect\w*|continue|back)=(\/|%2F|http)[^&]*/gi;
const LOGS_OUT =
  /\b((log|sign) ?(me )?(out|off)|end ?session|disconnect|abmelden|ausloggen|deconnexion|cerrar sesion|uitloggen)\b|log(out|off)|signout/;
const DELETES =
  /\b(delete(?!d\b)|remove(?!d\b)|destroy|unsubscribe|deactivate|uninstall)|(delete|remove)\b|\b(del|erase|purge|wipe|drop|truncate|trash|revoke|disable|terminate|cancel|reset|revert|shutdown|reboot|restart|(close|clear|empty) (my )?(account|all|cart|basket)|loschen|loeschen|supprimer|eliminar|borrar)\b/;
const PAYS =
  /\b(pay|paynow|payments?|payout|check ?out|purchase|buy|donate|charge|refund|withdraw|transfer|(place|confirm|submit|complete) ?(my |your )?order|order now|kaufen|bezahlen|payer|acheter|pagar|comprar)\b/;
const CONFIRMING = ['data-confirm', 'data-turbo-confirm', 'hx-confirm'];
const HARMFUL_ICON = /(?<![a-z])(trash|delete|remove|(log|sign)-?out|power-off)(?![a-z])/i;

/** `deleteUser`, `delete_user` and `Löschen` as plain lower-case words. */
export function wordsOf(text: string): string {
  const plain = /[^ -~]|%/.test(text) ? unescape(text).normalize('NFD').replace(/\p{M}/gu, '') : text;
  return plain
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[^a-z]+/g, ' ');
}

export function logsOut(text: string): boolean {
  return LOGS_OUT.test(wordsOf(text));
}

export function soundsHarmful(text: string): boolean {
  const words = wordsOf(text);
  return LOGS_OUT.test(words) || DELETES.test(words) || PAYS.test(words);
}

/** A POST to a list of these makes one. */
export function movesMoney(url: string): boolean {
  return /\b(orders?|charges?|transfers?|refunds?)\b/.test(wordsOf(new URL(url).pathname));
}

/** Whether a link's words command harm. A longer label describes its page, and "Cancel" mostly leads back. */
export function commandsHarm(label: string): boolean {
  const words = wordsOf(label).trim();
  return (
    words.split(' ').length <= MAX_COMMAND_WORDS &&
    !/^(cancel ?|reset ?)+$/.test(words) &&
    soundsHarmful(label)
  );
}

/** An element may warn without a word that we know: it asks for confirmation, or shows a bin or an exit. */
export function warnsOfHarm(attributes: Record<string, string | undefined>): boolean {
  const { onclick = '', onsubmit = '', src = '', class: classes = '' } = attributes;
  return (
    CONFIRMING.some((name) => attributes[name] !== undefined) ||
    /\bconfirm\w{0,30}\s?\(/i.test(`${onclick} ${onsubmit}`) ||
    HARMFUL_ICON.test(`${classes} ${src.slice(src.lastIndexOf('/') + 1, src.lastIndexOf('/') + 41)}`)
  );
}

/** The host is left out: all of `pay.example.com` may be crawled. So is the address that a login returns to. */
export function isHarmfulUrl(url: string): boolean {
  const { pathname, search, hash } = new URL(url);
  // A script or a style sheet that is named for such a thing does not do it.
  if (/\.(m?js|css|map)$/.test(pathname)) return false;
  return soundsHarmful(pathname + search.replace(RETURN_ADDRESS, '') + hash);
}
