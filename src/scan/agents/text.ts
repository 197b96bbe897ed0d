export { decodeText } from '@/formats/text';
