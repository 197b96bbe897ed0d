import type { Trial } from '@/facts/services';
import { converse, type Peer } from '@/net/conversation';
import { CODED_REPLY, LINE, quote, unclear } from '../wire';

interface Question {
  greeting: RegExp;
  command: string;
  end: RegExp;
  /** The part of the reply that invites a password. */
  invitation: RegExp;
  /** A reply that is a plain yes or no, as against "try later". */
  settled: RegExp;
}

/** A server that insists on TLS says so before the password, so none is sent. */
const QUESTIONS: Record<string, Question | undefined> = {
  ftp: {
    greeting: CODED_REPLY,
    command: 'USER glacis',
    end: CODED_REPLY,
    invitation: /^331.*/,
    settled: /^[235]/,
  },
  pop3: { greeting: LINE, command: 'USER glacis', end: LINE, invitation: /^\+OK.*/, settled: /^(\+OK|-ERR)/ },
  imap: {
    greeting: LINE,
    command: 'a CAPABILITY',
    end: /^a .*\r?\n/m,
    invitation: /^\* CAPABILITY(?!.*LOGINDISABLED).*/im,
    settled: /^\* CAPABILITY/im,
  },
  smtp: {
    greeting: CODED_REPLY,
    command: 'EHLO glacis.invalid',
    end: CODED_REPLY,
    invitation: /^250[ -]AUTH\b.*\b(PLAIN|LOGIN)\b.*/im,
    settled: /^250/,
  },
};

/** Undefined for a protocol that has no such login. */
export async function probeCleartextLogin(peer: Peer, protocol: string): Promise<Trial | undefined> {
  const question = QUESTIONS[protocol];
  if (!question) return undefined;
  if (peer.tls)
    return { accepted: false, asked: 'A connection', answered: 'TLS starts with the first byte.' };
  return converse(peer, async (talk) => {
    await talk.listen(question.greeting, peer.replyMs * 2);
    const reply = await talk.ask(`${question.command}\r\n`, question.end);
    if (!question.settled.test(reply)) unclear(peer, reply);
    const [invitation] = question.invitation.exec(reply) ?? [];
    return { accepted: Boolean(invitation), asked: question.command, answered: quote(invitation ?? reply) };
  });
}
