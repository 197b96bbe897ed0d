import { findCheck } from '@/checks/catalogue';
import { EVERY_RULE } from '@/domain/coverage';

export function checkTitle(checkId: string): string {
  return checkId === EVERY_RULE ? "All of the tool's rules" : (findCheck(checkId)?.title ?? checkId);
}
