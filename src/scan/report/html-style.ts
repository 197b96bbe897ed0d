import { COLOURS, RISK_COLOURS } from './blocks';

const { brand, text, quiet, rule, ground, mark } = COLOURS;

export const STYLE = `
* { box-sizing: border-box; print-color-adjust: exact }
body { margin: 0; background: ${ground}; color: ${text}; font: 15px/1.55 system-ui, sans-serif; overflow-wrap: anywhere }
main { max-width: 900px; margin: 0 auto; padding: 0 clamp(16px, 5vw, 56px) 56px; background: #fff }
header { margin: 0 calc(-1 * clamp(16px, 5vw, 56px)); padding: 48px clamp(16px, 5vw, 56px) 36px; background: ${brand}; color: #fff }
header p { margin: 0 }
h1 { margin: 6px 0 10px; font-size: 30px; line-height: 1.2 }
h2 { margin: 40px 0 12px; color: ${brand}; font-size: 22px }
h3 { display: flex; justify-content: space-between; align-items: baseline; gap: 16px; margin: 32px 0 8px; padding-top: 20px; border-top: 1px solid ${rule}; font-size: 18px }
h2 + h3 { margin-top: 0 }
h4 { margin: 18px 0 4px; color: ${brand}; font-size: 15px }
h2, h3, h4, figcaption { break-after: avoid }
p { margin: 0 0 8px; white-space: pre-wrap }
.item { margin-left: 24px; text-indent: -16px }
a { color: ${brand} }
.quiet, dt, th, caption, figcaption { color: ${quiet} }
code, pre { font: 13px/1.5 ui-monospace, Menlo, Consolas, monospace }
dl { display: grid; grid-template-columns: 150px 1fr; gap: 4px 16px; margin: 0 0 8px; font-size: 14px }
dd { margin: 0 }
table { width: 100%; margin: 12px 0; border-collapse: collapse; font-size: 14px }
th, td { padding: 6px 8px; border-bottom: 1px solid ${rule}; text-align: left; vertical-align: top; white-space: pre-wrap }
th { background: ${ground}; font-size: 13px }
tr { break-inside: avoid }
caption, figcaption { padding-bottom: 4px; font-size: 13px; text-align: left }
figure { margin: 8px 0 16px }
pre { margin: 0; padding: 8px 0; border-radius: 6px; background: ${ground}; white-space: pre-wrap }
pre > * { display: block; min-height: 1.5em; padding: 0 12px }
pre > [data-line] { padding-left: 60px; text-indent: -48px }
pre > [data-line]::before { content: attr(data-line); display: inline-block; width: 48px; color: ${quiet}; text-indent: 0 }
mark { background: ${mark}; color: inherit }
.risk { flex: none; padding: 2px 8px; border-radius: 4px; background: var(--risk); color: #fff; font-size: 12px; font-weight: 600; white-space: nowrap }
.tally { display: flex; flex-wrap: wrap; gap: 8px; margin: 16px 0 20px }
.tally > div { flex: 1 0 96px; padding: 10px 12px; border-top: 3px solid var(--risk); background: ${ground}; font-size: 13px }
.tally b { display: block; color: var(--risk); font-size: 24px; line-height: 1.2 }
${Object.entries(RISK_COLOURS)
  .map(([risk, colour]) => `.${risk} { --risk: ${colour} }`)
  .join('\n')}
@media print { body { background: none } main { max-width: none } }
`;
