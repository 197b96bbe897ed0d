// Follows a device's log while the app runs, and keeps only what the app wrote.
import { randomBytes } from 'node:crypto';
import { StringDecoder } from 'node:string_decoder';
import { setTimeout as sleep } from 'node:timers/promises';
import type { LogEntry } from '@/formats/logcat/entry';
import { readTextLog } from '@/formats/logcat/text-log';
import type { DeviceShell } from '@/net/adb';
import { must } from './journal';

/** The user id follows the time. Unlike a tag or a message, an app cannot choose it. */
const WRITER = /^\s*\d+\.\d+\s+(\w+)\s/;
const CRASH = /^[^:]* [EF] (AndroidRuntime|DEBUG|libc)\s*:/;
const MAX_LINE_LENGTH = 16 * 1024;
/** A crash is kept even when the app has filled the log before it. */
const CRASH_LINES = 2000;
const END_MS = 10_000;

export interface FollowedLog {
  entries: LogEntry[];
  /** Why lines are missing. */
  gap?: string;
}

export interface LogFollower {
  /** How many lines are kept so far. */
  count(): number;
  stop(): Promise<FollowedLog>;
}

export async function followLog(
  shell: DeviceShell,
  app: { id: string; uid: string },
  maxLines: number,
): Promise<LogFollower> {
  const since = `${await must(shell, ['date', '+%s'])}.000`;
  const endMark = `glacis-end-${randomBytes(8).toString('hex')}`;
  const decoder = new StringDecoder();
  const lines: string[] = [];
  let [rest, isCut] = ['', false];
  let onEnd = (_isWhole: boolean): void => undefined;
  const ended = new Promise<boolean>((resolve) => (onEnd = resolve));

  function take(line: string): void {
    if (line.includes(endMark)) onEnd(true);
    if (WRITER.exec(line)?.[1] !== app.uid) return;
    if (lines.length < maxLines + (CRASH.test(line) ? CRASH_LINES : 0))
      lines.push(line.slice(0, MAX_LINE_LENGTH));
    else isCut = true;
  }

  const format = ['-v', 'threadtime', '-v', 'epoch', '-v', 'uid'];
  const reader = await shell.start(['logcat', '-b', 'main,crash', ...format, '-T', since], (chunk) => {
    const parts = (rest + decoder.write(chunk)).split('\n');
    rest = parts.pop()?.slice(0, MAX_LINE_LENGTH) ?? '';
    parts.forEach(take);
  });
  void reader.ended.then(() => onEnd(false));

  return {
    count: () => lines.length,
    async stop() {
      // Once this line has come, so have all before it.
      await shell.run(['log', '-t', 'glacis', endMark]).catch(() => onEnd(false));
      const isWhole = await Promise.race([ended, sleep(END_MS, false, { ref: false })]);
      reader.stop();
      const entries = Array.from(readTextLog(lines.join('\n'), Date.now()), (entry) => ({
        ...entry,
        packageName: app.id,
      }));
      if (isCut)
        return { entries, gap: `A scan keeps ${maxLines.toLocaleString('en')} lines of the app's log.` };
      return isWhole ? { entries } : { entries, gap: "The device's log broke off." };
    },
  };
}
