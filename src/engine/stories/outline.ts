export interface OutlineNode {
  id: string;
  kind: 'start' | 'knot' | 'gather' | 'choice' | 'ending';
  label: string;
}

/** Where a story can lead, whatever its variables hold. */
export interface Outline {
  nodes: OutlineNode[];
  edges: [from: string, to: string][];
}
