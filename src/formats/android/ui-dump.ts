// What `uiautomator dump` writes: the views of the active window, from AccessibilityNodeInfoDumper.
import { SaxesParser } from 'saxes';

const MAX_VIEWS = 5000;
const MAX_DEPTH = 200;
const MAX_TEXT_LENGTH = 2000;

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface View {
  packageName: string;
  className: string;
  /** As `com.example:id/title`, or a Compose test tag. */
  resourceId: string;
  text: string;
  description: string;
  /** Only newer versions of Android give it. */
  hint: string;
  bounds: Bounds;
  clickable: boolean;
  checkable: boolean;
  scrollable: boolean;
  enabled: boolean;
  password: boolean;
  children: View[];
}

function viewOf(attributes: Partial<Record<string, string>>): View {
  const text = (name: string): string => attributes[name]?.slice(0, MAX_TEXT_LENGTH) ?? '';
  const corners = /^\[(-?\d{1,6}),(-?\d{1,6})\]\[(-?\d{1,6}),(-?\d{1,6})\]$/.exec(text('bounds')) ?? [];
  const [, left = 0, top = 0, right = 0, bottom = 0] = corners.map(Number);
  return {
    packageName: text('package'),
    className: text('class'),
    resourceId: text('resource-id'),
    text: text('text'),
    description: text('content-desc'),
    hint: text('hint'),
    bounds: { left, top, right, bottom },
    clickable: attributes.clickable === 'true',
    checkable: attributes.checkable === 'true',
    scrollable: attributes.scrollable === 'true',
    enabled: attributes.enabled !== 'false',
    password: attributes.password === 'true',
    children: [],
  };
}

/** Every view, parents first. Undefined unless the text is a whole dump within the limits. */
export function readUiDump(xml: string): View[] | undefined {
  const views: View[] = [];
  const open: View[] = [];
  let [isWhole, isTooLarge] = [false, false];
  const parser = new SaxesParser();
  // An app's text may hold characters that XML forbids.
  parser.on('error', () => undefined);
  parser.on('opentag', ({ name, attributes }) => {
    isTooLarge ||= views.length >= MAX_VIEWS || open.length >= MAX_DEPTH;
    if (name !== 'node' || isTooLarge) return;
    const view = viewOf(attributes);
    open.at(-1)?.children.push(view);
    open.push(view);
    views.push(view);
  });
  parser.on('closetag', ({ name }) => {
    if (name === 'node') open.pop();
    isWhole = name === 'hierarchy';
  });
  parser.write(xml);
  return isWhole && !isTooLarge && views.length > 0 ? views : undefined;
}
