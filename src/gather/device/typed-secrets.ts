import type { Credential } from '@/domain/credential';
import { findLeaks, type Leak } from '@/facts/capture-leaks';

/** A shorter password, or a plain word, is found in text that has nothing to do with it. */
const isTelling = (password: string): boolean => password.length >= 8 && !/^([a-z]+|\d+)$/i.test(password);

/** As `findLeaks`, but it also knows the scan's own passwords where nothing names them. */
export function leakFinder(credentials: readonly Credential[]): (text: string) => Leak[] {
  const passwords = credentials
    .flatMap((one) => (one.kind === 'loginPassword' ? one.password : []))
    .filter(isTelling);
  return (text) => [
    ...findLeaks(text),
    ...passwords.flatMap((password): Leak[] => {
      const start = text.indexOf(password);
      return start < 0
        ? []
        : [{ kind: 'secret', id: 'password', label: 'a password', start, end: start + password.length }];
    }),
  ];
}
