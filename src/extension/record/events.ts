// What the script in the recorded page tells the panel.
import type { UiKey } from '@/domain/ui-step';

export const RECORDER_PORT = 'recorder';

/** `code` is a one-time code, and `secret` any other value that a page hides or names as one. */
export type FieldKind = 'password' | 'code' | 'secret' | 'text';

export type PageEvent =
  /** `by` is `page` when a link, a form or a script led here. */
  | { type: 'arrive'; by: 'page' | 'address' | 'back' }
  | { type: 'click'; selector: string }
  | { type: 'press'; selector: string; key: UiKey }
  | { type: 'select'; selector: string; value: string }
  /** A one-time code's value stays in the page. */
  | { type: 'fill'; selector: string; value: string; kind: FieldKind; name: string };

/** With the address at which it happened. */
export type Heard = PageEvent & { url: string };
