import { HERE } from '../twine/runtime.js';

interface Flow {
  callstack: { threads: { previousContentObject?: string }[] };
  currentChoices: { originalChoicePath: string }[];
}

// What the compiler adds to a path: positions, choices, gathers, and the branches of conditions and sequences.
const GENERATED = /^(?:\d+|[cg]-\d+|b|s\d+)$/;

/** The knot, stitch and label at which a save waits, as in `cellar.stairs`. Its text could quote the player. */
export function nameScene(state: unknown): string {
  const { ink } = state as {
    ink?: { flows: Record<string, Flow>; currentFlowName: string; variablesState?: Record<string, unknown> };
  };
  // A story from Twine waits at a passage. In a save, text starts with ^.
  const passage = ink?.variablesState?.[HERE];
  if (typeof passage === 'string') return passage.slice(1);
  const flow = ink?.flows[ink.currentFlowName];
  // The choices' own path is only a fallback, since a thread may bring them in from another knot.
  const path = flow?.callstack.threads[0]?.previousContentObject ?? flow?.currentChoices[0]?.originalChoicePath ?? '';
  const parts = path.split('.');
  const firstPosition = parts.findIndex((part) => /^\d+$/.test(part));
  return parts.filter((part, at) => at < firstPosition || !GENERATED.test(part)).join('.');
}
