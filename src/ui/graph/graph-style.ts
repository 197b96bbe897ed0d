import type { Theme } from '@fluentui/react-components';
import type { StylesheetJson } from 'cytoscape';

/** A canvas knows no CSS variables, so the colours come from the theme itself. */
export function graphStyle(theme: Theme): StylesheetJson {
  return [
    {
      selector: 'node',
      style: {
        width: 'data(size)',
        height: 'data(size)',
        shape: (node) => node.data('shape'),
        'background-color': 'data(colour)',
        label: 'data(shortLabel)',
        color: theme.colorNeutralForeground1,
        'font-family': 'Inter Variable, sans-serif',
        'font-size': 14,
        'min-zoomed-font-size': 7,
        'text-valign': 'bottom',
        'text-margin-y': 4,
        'text-background-color': theme.colorNeutralBackground1,
        'text-background-opacity': 0.8,
      },
    },
    {
      selector: 'edge',
      style: { width: 1.5, 'line-color': theme.colorNeutralStroke1, 'curve-style': 'haystack' },
    },
    {
      selector: 'edge.path',
      style: {
        width: 3,
        'curve-style': 'straight',
        'target-arrow-shape': 'triangle',
        'line-color': theme.colorBrandStroke1,
        'target-arrow-color': theme.colorBrandStroke1,
      },
    },
    {
      selector: 'node.chosen',
      style: { 'border-width': 4, 'border-color': theme.colorNeutralForeground1 },
    },
    {
      selector: 'node.path',
      style: {
        'outline-width': 3,
        'outline-offset': 2,
        'outline-color': theme.colorBrandStroke1,
        'font-weight': 600,
        label: 'data(label)',
        'z-index': 1,
      },
    },
  ];
}
