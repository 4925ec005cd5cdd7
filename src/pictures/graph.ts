import { instance } from '@viz-js/viz';
import type { Outline, OutlineNode } from '../engine/stories/outline.js';
import { shorten } from '../text/cut.js';

const STYLES: Record<OutlineNode['kind'], Record<string, string>> = {
  start: { shape: 'circle', fillcolor: '#241f33', fontcolor: 'white' },
  knot: { shape: 'box', fillcolor: '#5b45b8', fontcolor: 'white' },
  gather: { shape: 'point', width: '0.1', fillcolor: '#8a80a8' },
  choice: { shape: 'box', style: 'filled,rounded', fillcolor: '#f1eefb', fontsize: '11' },
  ending: { shape: 'note', fillcolor: '#ffd166' },
};

/** Knots in purple, choices in grey and endings in gold, as SVG. */
export async function drawGraph({ nodes, edges }: Outline): Promise<string> {
  const numbers = new Map(nodes.map(({ id }, index) => [id, String(index)]));
  return (await instance()).renderString(
    {
      // The last three bound the search for a prettier layout, which takes minutes on a long story.
      graphAttributes: {
        rankdir: 'LR',
        nodesep: '0.15',
        ranksep: '0.35',
        pad: '0.3',
        nslimit: '4',
        nslimit1: '4',
        mclimit: '0.5',
      },
      nodeAttributes: { fontname: 'Helvetica', fontsize: '13', style: 'filled', color: '#d5cfe8', height: '0.3' },
      edgeAttributes: { color: '#8a80a8', arrowsize: '0.6' },
      nodes: nodes.map(({ kind, label }, index) => ({
        name: String(index),
        // Graphviz gives a backslash and an entity meanings of their own.
        attributes: { ...STYLES[kind], label: shorten(label, 40).replaceAll('\\', '\\\\').replaceAll('&', '&amp;') },
      })),
      edges: edges.map(([from, to]) => ({ tail: numbers.get(from) ?? '', head: numbers.get(to) ?? '' })),
    },
    { format: 'svg' },
  );
}
