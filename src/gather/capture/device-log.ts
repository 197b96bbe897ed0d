import type { Evidence } from '@/domain/evidence';
import { WHOLE_APP } from '@/domain/place';
import {
  MAX_FRAMES,
  MAX_LOG_LINE_LENGTH,
  type LogLevel,
  type LogLine,
  type StackTrace,
} from '@/domain/runtime-log';
import { logLeaks, type LogLeak } from '@/facts/capture';
import { findLeaks, isNeverKept, maskLeaks, type Leak } from '@/facts/capture-leaks';
import { answer } from '@/facts/query';
import type { Subject } from '@/facts/subject';
import { MASK, maskHeaders } from '@/facts/web-masking';
import { findCrashes } from '@/formats/logcat/crashes';
import type { Logcat, LogEntry, Priority } from '@/formats/logcat/entry';
import { createRedactor } from '../web/redactor';
import { ownerTest } from './log-owners';

const LEVELS: Record<Priority, LogLevel> = {
  V: 'verbose',
  D: 'debug',
  I: 'info',
  W: 'warning',
  E: 'error',
  F: 'fatal',
};
const MAX_JUDGED_LINE = 16 * 1024;
const MAX_TAG_LENGTH = 100;
const MAX_LEAKS = 1000;
/** As OkHttp's logging interceptor writes headers. */
const SECRET_HEADER = /\b((?:set-)?cookie|(?:proxy-)?authorization): (.+)/i;
/** A line of a PEM file. */
const KEY_LINE = /^\s*[A-Za-z\d+/]{60,}={0,2}$/;

const redactor = createRedactor();

function maskLine(text: string, leaks: Leak[], hide: (text: string) => string): string {
  if (KEY_LINE.test(text)) return MASK;
  const masked = hide(maskLeaks(text, leaks))
    .replace(
      SECRET_HEADER,
      (_, name: string, value: string) => `${name}: ${maskHeaders([{ name, value }])[0]?.value}`,
    )
    .replace(/\bhttps?:\/\/[^\s"'<>]+/g, (url) => redactor.url(url));
  return redactor.body(masked).slice(0, MAX_LOG_LINE_LENGTH);
}

export interface DeviceLog {
  lines: LogLine[];
  traces: StackTrace[];
  subject: Subject;
  /** Whether the log tells which of its lines are the app's, and has some. */
  showsApp: boolean;
}

export interface LogContext {
  fileName: string;
  appId: string;
  /** For lines that have no time. */
  now: number;
  /** Whether what the log lacks may count as fixed. */
  verifies: boolean;
  /** For a log whose secrets are partly known: how to find them, and how to mask the rest of them. */
  find?: typeof findLeaks;
  hide?: (text: string) => string;
}

export function readDeviceLog(
  { entries, device }: Logcat,
  { fileName, appId, now, verifies, find = findLeaks, hide = (text) => text }: LogContext,
): DeviceLog {
  const isOwn = ownerTest(entries, appId);
  const deviceId = (device ?? fileName).slice(0, 200);
  const timeOf = ({ time = now }: LogEntry): string => new Date(time).toISOString();
  const seen = new Map<string, LogLeak>();
  const masked = entries.map((entry) => {
    const text = entry.message.slice(0, MAX_JUDGED_LINE);
    const leaks = find(text);
    const tag = hide(entry.tag).slice(0, MAX_TAG_LENGTH);
    const isTheApps = isOwn(entry);
    for (const { kind, id, label } of isTheApps === false ? [] : leaks) {
      if (seen.has(`${tag} ${id}`) || seen.size >= MAX_LEAKS) continue;
      const rows = [[String(entry.line), tag, maskLine(text, leaks, hide)]];
      const evidence: Evidence = {
        kind: 'table',
        caption: fileName,
        columns: ['Line', 'Tag', 'Message'],
        rows,
      };
      seen.set(`${tag} ${id}`, { kind, id, label, tag, isTheApps: !!isTheApps, evidence });
    }
    return { ...entry, tag, message: maskLine(text, leaks.filter(isNeverKept), hide) };
  });
  const showsApp = entries.some(isOwn);
  const isWhole = verifies && showsApp && seen.size < MAX_LEAKS;
  return {
    lines: masked.map((entry) => ({
      createdTime: timeOf(entry),
      level: LEVELS[entry.priority],
      deviceId,
      tag: entry.tag || undefined,
      processId: entry.processId,
      content: entry.message,
    })),
    traces: findCrashes(masked, MAX_FRAMES).map(({ entry, thread, ...crash }) => ({
      ...crash,
      createdTime: timeOf(entry),
      threadId: thread,
      deviceId,
    })),
    subject: { areas: isWhole ? [WHOLE_APP] : [], answerers: [answer(logLeaks, () => [...seen.values()])] },
    showsApp,
  };
}
