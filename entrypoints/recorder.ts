import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { listenForPanel } from '@/extension/record/listen';

export default defineUnlistedScript(() => listenForPanel());
