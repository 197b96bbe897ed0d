import { writeFileSync } from 'node:fs';
import { catalogue } from '@/checks/catalogue';
import { checksPage } from './checks-page';

writeFileSync(new URL('../docs/checks.md', import.meta.url), checksPage(catalogue));
