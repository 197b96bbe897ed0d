import { createFileRoute } from '@tanstack/react-router';
import { ManualContents } from '@/features/support/manual';

export const Route = createFileRoute('/docs/')({ component: ManualContents });
