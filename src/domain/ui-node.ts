/** A page, or a view of one that a fragment names, as Chromium showed it to the crawl; or a screen of an app. */
export interface UiNode {
  /** From 1, in the order of the visits. A parent's is lower than its children's. */
  id: number;
  /** The nearest node on the way here. */
  parentId?: number;
  /** Its address, with secrets masked, or its activity's class. */
  path: string;
  title: string;
  /** The steps from the start of the scan, its login included. */
  scenarios: string[];
  /** The steps since the parent, as one text. */
  parentScenario: string;
  /** Both are JPEG in Base64. */
  images?: { screenshot: string; preview: string };
  /** Why there are no images. */
  note?: string;
}

export const UI_NODES_PER_PAGE = 5;
