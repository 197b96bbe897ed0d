import type { Listing } from '@/domain/evidence-text';
import type { RiskRating } from '@/domain/risk';

/** A run of text in one style. */
export interface Span {
  text: string;
  style?: 'bold' | 'code' | 'quiet';
}

export type Cell = string | { risk: RiskRating } | { text: string; anchor: string };

/** What the HTML and the PDF report are made of. No block holds markup, so all text stays text. */
export type Block =
  | { kind: 'cover'; label: string; title: string; line: string }
  | { kind: 'heading'; level: 1 | 2 | 3; text: string; anchor?: string; risk?: RiskRating }
  | { kind: 'paragraph'; spans: Span[]; bullet?: string }
  | { kind: 'fields'; fields: [label: string, value: string][] }
  | { kind: 'tally'; counts: [RiskRating, number][] }
  /** `shares` are the columns' relative widths. */
  | { kind: 'table'; columns: string[]; rows: Cell[][]; shares?: number[]; caption?: string }
  | ({ kind: 'listing'; caption?: string } & Listing);

export type BlockOf<Kind extends Block['kind']> = Extract<Block, { kind: Kind }>;

export const COLOURS = {
  brand: '#0b6b68',
  text: '#182224',
  quiet: '#566467',
  rule: '#d9e0e1',
  ground: '#f5f7f7',
  mark: '#fdf0b5',
};

/** Each is dark enough to carry white text. */
export const RISK_COLOURS: Record<RiskRating, string> = {
  CRITICAL: '#7d0f1c',
  HIGH: '#c22b25',
  MEDIUM: '#b35300',
  LOW: '#806600',
  POTENTIALLY: '#566467',
  HARDENING: '#6b40bd',
  SECURE: '#1b5e37',
  IMPORTANT: '#1f7a41',
  INFO: '#1b63ba',
};

export function riskLabel(risk: RiskRating): string {
  return risk.charAt(0) + risk.slice(1).toLowerCase();
}

export function paragraph(text: string, style?: Span['style']): Block {
  return { kind: 'paragraph', spans: [{ text, style }] };
}

/** Leaves out the fields that have no value. */
export function fields(values: Record<string, string | false | undefined>): Block {
  return {
    kind: 'fields',
    fields: Object.entries(values).flatMap(([label, value]) => (value ? [[label, value]] : [])),
  };
}
