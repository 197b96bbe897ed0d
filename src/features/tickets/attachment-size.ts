import { MAX_ATTACHMENT_BYTES } from '@/domain/ticket';
import { formatSize } from '@/ui/file-drop';

/** Known before a byte is sent. */
export function attachmentProblem(files: readonly File[]): string | undefined {
  const large = files.find(({ size }) => size > MAX_ATTACHMENT_BYTES);
  return (
    large && `${large.name} is too large. An attachment holds at most ${formatSize(MAX_ATTACHMENT_BYTES)}.`
  );
}
