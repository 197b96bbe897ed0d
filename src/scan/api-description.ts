export { describeApi, type ApiSummary } from '@/gather/web/descriptions/read';
