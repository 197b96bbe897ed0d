// Tells by its words whether a request may delete, pay or log out. It errs towards leaving things alone.
import { unescape } from 'node:querystring';

const LOGS_OUT =
  /\b((log|sign) ?(me )?(out|off)|end ?session|disconnect|abmelden|ausloggen|deconnexion|cerrar sesion|uitloggen)\b|log(out|off)|signout/;
const DELETES =
  /\b(delete(?!d\b)|remove(?!d\b)|destroy|unsubscribe|deactivate|uninstall)|(delete|remove)\b|\b(del|erase|purge|wipe|drop|truncate|trash|revoke|disable|terminate|cancel|reset|revert|shutdown|reboot|restart|(close|clear|empty) (my )?(account|all|cart|basket)|loschen|loeschen|supprimer|eliminar|borrar)\b/;
const PAYS =
  /\b(pay|paynow|payments?|payout|check ?out|purchase|buy|donate|charge|refund|withdraw|transfer|(place|confirm|submit|complete) ?(my |your )?order|order now|kaufen|bezahlen|payer|acheter|pagar|comprar)\b/;

/** `deleteUser`, `delete_user` and `Löschen` as plain lower-case words. */
export function wordsOf(text: string): string {
  return unescape(text)
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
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

/** The host is left out: all of `pay.example.com` may be crawled. */
export function isHarmfulUrl(url: string): boolean {
  const { pathname, search, hash } = new URL(url);
  // A script or a style sheet that is named for such a thing does not do it.
  return !/\.(m?js|css|map)$/.test(pathname) && soundsHarmful(pathname + search + hash);
}
