export { describeApi } from '@/gather/web/descriptions/read';
