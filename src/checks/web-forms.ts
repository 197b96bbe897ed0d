import { urlPattern } from '@/domain/place';
import type { WebResponse } from '@/facts/web';
import type { Form } from '@/facts/web-document';
import type { Hit } from './check';
import { hitAt, table } from './web-pages';

export function formHit(response: WebResponse, form: Form, message: string): Hit {
  const row = [form.action, form.method ?? 'not set', form.hasPassword ? 'yes' : 'no'];
  const evidence = table('Form', ['Action', 'Method', 'Password field'], [row]);
  return hitAt(response, message, [evidence], urlPattern(form.action));
}
