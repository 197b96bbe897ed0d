import { createRootRoute } from '@tanstack/react-router';
import { guard } from '../guard';
import { PageLayout } from '../layouts/page-layout';

export const Route = createRootRoute({ beforeLoad: guard, component: PageLayout });
