import { Certificate, ContentInfo, IssuerAndSerialNumber, SignedData } from 'pkijs';
import { messageOf, Refusal } from '@/domain/errors';
import type { AndroidSigning } from '@/facts/android';
import {
  centralDirectoryOffset,
  MAX_ZIP_TAIL,
  parseSigningBlock,
  SIGNING_FOOTER_SIZE,
  signingBlockSize,
  type SchemeSigners,
} from '@/formats/android/signing-block';
import type { Archive } from '../archive';
import { describeCertificate } from '../certificate';
import { readPart } from '../files';
import type { Packaging } from './module';

const JAR_SIGNATURE = /^META-INF\/[^/]+\.(RSA|DSA|EC)$/i;
const MAX_SIGNATURE_MEGABYTES = 16;

async function blockSigners(archive: Archive): Promise<SchemeSigners[]> {
  const tail = await archive.readRaw(Math.max(archive.fileSize - MAX_ZIP_TAIL, 0), MAX_ZIP_TAIL);
  const end = centralDirectoryOffset(tail);
  if (end < SIGNING_FOOTER_SIZE) return [];
  const size = signingBlockSize(await archive.readRaw(end - SIGNING_FOOTER_SIZE, SIGNING_FOOTER_SIZE));
  if (size === undefined) return [];
  if (size < SIGNING_FOOTER_SIZE || size > Math.min(end, MAX_SIGNATURE_MEGABYTES * 1024 ** 2)) {
    throw new Error('its signing block has an impossible size');
  }
  return parseSigningBlock(await archive.readRaw(end - size, size - SIGNING_FOOTER_SIZE));
}

/** A PKCS #7 block may hold a whole chain, so each signer's certificate is found by its serial number. */
function jarCertificates(block: Buffer): Uint8Array[] {
  const signed = new SignedData({ schema: ContentInfo.fromBER(new Uint8Array(block)).content });
  return signed.signerInfos.map(({ sid }) => {
    const certificate = signed.certificates?.find(
      (one) =>
        one instanceof Certificate &&
        (!(sid instanceof IssuerAndSerialNumber) || one.serialNumber.isEqual(sid.serialNumber)),
    );
    if (!certificate) throw new Error('a signer has no certificate');
    return new Uint8Array(certificate.toSchema().toBER());
  });
}

async function jarSigners(archive: Archive): Promise<SchemeSigners[]> {
  const certificates = [];
  for (const { path } of archive.entries) {
    if (JAR_SIGNATURE.test(path) && archive.has(path.replace(/\w+$/, 'SF'))) {
      certificates.push(...(await readPart(archive, path, jarCertificates, MAX_SIGNATURE_MEGABYTES)));
    }
  }
  return certificates.length > 0 ? [{ scheme: 'v1', certificates }] : [];
}

/** Reads who signed the APK. It does not verify the signatures: Android does, and installs nothing that fails. */
export async function readSigning({ signed: archive, isBundle }: Packaging): Promise<AndroidSigning> {
  try {
    const found = [...(await jarSigners(archive)), ...(await blockSigners(archive))];
    // An unsigned build tells nothing of the key that will sign it, so it must not seem to fix a signing fault.
    if (found.length === 0) throw new Error(`the ${isBundle ? 'bundle' : 'APK'} is not signed.`);
    const signers = new Map<string, AndroidSigning['signers'][number]>();
    for (const { scheme, certificates } of found) {
      for (const certificate of certificates.map(describeCertificate)) {
        const schemes = [...(signers.get(certificate.sha256)?.schemes ?? []), scheme];
        signers.set(certificate.sha256, { certificate, schemes });
      }
    }
    return { schemes: found.map(({ scheme }) => scheme).sort(), signers: [...signers.values()], isBundle };
  } catch (error) {
    throw new Refusal(`The signature of ${archive.name} cannot be read: ${messageOf(error)}`);
  }
}
