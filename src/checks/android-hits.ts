import type { Certificate } from '@/domain/evidence';
import type { AndroidSigning } from '@/facts/android';
import { manifestExcerpt, type Component } from '@/facts/android-manifest';
import type { Hit } from './check';

export function componentHit({ name, element }: Component, message: string, mark = 'android:exported'): Hit {
  return { place: { kind: 'component', name }, message, evidence: [manifestExcerpt(element, mark)] };
}

/** One hit for each signer in whose certificate `fault` finds something. */
export function judgeSigners(
  { signers }: AndroidSigning,
  fault: (certificate: Certificate) => Pick<Hit, 'message' | 'confidence'> | undefined,
): Hit[] {
  return signers.flatMap(({ certificate }): Hit[] => {
    const found = fault(certificate);
    return found
      ? [{ ...found, place: { kind: 'app' }, evidence: [{ kind: 'certificate', certificate }] }]
      : [];
  });
}
