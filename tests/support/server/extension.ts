import { createHash, randomUUID } from 'node:crypto';
import { Client, guestOf } from './client';

export const APPROVE = `mutation ($challenge: String!, $label: String!) {
  approveExtension(challenge: $challenge, label: $label) { code } }`;
export const PAIR = `mutation ($code: String!, $verifier: String!) {
  pairExtension(code: $code, verifier: $verifier) { token organisationId } }`;
export const SAVE =
  'mutation ($inspection: String!) { saveInspection(inspection: $inspection) { scan { id } } }';

export function proofKey() {
  const verifier = randomUUID();
  return { verifier, challenge: createHash('sha256').update(verifier).digest('hex') };
}

/** A client with the token of a newly paired extension. */
export async function pairExtension(user, label = 'Laptop') {
  const { challenge, verifier } = proofKey();
  const { code } = await user.call(APPROVE, { challenge, label });
  const { token } = await guestOf(user.server).call(PAIR, { code, verifier });
  return Object.assign(new Client(user.server, { authorization: `Token ${token}` }), { token });
}

/** A page with no protective header at all. */
export const inspectionOf = (url, changes = {}) => ({
  response: { url, status: 200, headers: [{ name: 'content-type', value: 'text/html' }] },
  cookies: [],
  document: { resources: [], forms: [], metaPolicies: [], generators: [] },
  secrets: [],
  ...changes,
});
