import { MAX_FRAMES } from '@/domain/runtime-log';
import type { AppCrash } from '@/facts/device';
import { findCrashes, type CrashFrame } from '@/formats/logcat/crashes';
import type { LogEntry } from '@/formats/logcat/entry';
import { findLeaks, maskLeaks } from '@/facts/capture-leaks';

const MAX_CRASHES = 100;
const FRAMES_SHOWN = 12;
const PLATFORM = /^(android|androidx|com\.android|dalvik|java|javax|jdk|sun|kotlin|kotlinx|libcore)\b/;

const classOf = ({ packageName, className }: CrashFrame): string =>
  [packageName, className].filter(Boolean).join('.');

/** The traces with which the app's process ended, as against those that it only logged. */
export function crashesIn(entries: LogEntry[], stepBefore: (line: number) => string | undefined): AppCrash[] {
  const fatal = entries.filter(({ tag, priority }) =>
    /^(AndroidRuntime E|DEBUG F)$/.test(`${tag} ${priority}`),
  );
  return findCrashes(fatal, MAX_FRAMES)
    .slice(0, MAX_CRASHES)
    .map(({ runtime, entry, message, frames }) => {
      const rootAt = Math.max(
        frames.findLastIndex(({ causedBy }) => causedBy),
        0,
      );
      const root = frames.slice(rootAt);
      const isJava = runtime === 'java';
      const own = root.find((frame) =>
        isJava ? !PLATFORM.test(classOf(frame)) : frame.filePath?.startsWith('/data/'),
      );
      const frame = own ?? root[0] ?? {};
      const said = root[0]?.causedBy ?? message;
      return {
        runtime,
        cause: (isJava ? /^[\w.$]{1,200}/ : /\bSIG[A-Z]{1,10}\b/).exec(said)?.[0] ?? 'an unknown cause',
        message: maskLeaks(said, findLeaks(said)).slice(0, 500),
        owner: isJava ? classOf(frame) : (frame.filePath?.replace(/.*[/!]/, '') ?? ''),
        functionName: frame.functionName?.startsWith('pc 0x') ? undefined : frame.functionName,
        frames: root
          .slice(0, FRAMES_SHOWN)
          .map((one) => [
            [classOf(one), one.functionName].filter(Boolean).join('.'),
            [one.filePath?.replace(/.*[/!]/, ''), one.line].filter(Boolean).join(':'),
          ]),
        after: stepBefore(entry.line),
      };
    });
}
