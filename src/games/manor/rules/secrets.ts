// Secrets are found only by typing, so they must give and cost nothing: the daily stays fair to buttons.
import { must } from '../../../engine/must.js';
import { SCENERY } from '../content/scenery/index.js';
import type { Secret } from '../content/types.js';
import { type Draft, isGuarded, type ManorState, roomAt } from '../state.js';

export const SECRET_MOVE = 'secret';

/** The room's secret, found or not, if the player is free to try it. */
export function secretHere(state: ManorState): Secret | undefined {
  const isFree = (state.mode.is === 'room' || state.mode.is === 'pack') && !isGuarded(state);
  return isFree ? SCENERY[roomAt(state).kind]?.secret : undefined;
}

export function unfoundSecret(state: ManorState): Secret | undefined {
  return state.secrets?.includes(roomAt(state).kind) ? undefined : secretHere(state);
}

export function findSecret(draft: Draft): void {
  const { name, text } = must(unfoundSecret(draft), 'secret to find here');
  draft.secrets = [...(draft.secrets ?? []), roomAt(draft).kind];
  draft.news.push(text, `> 🔎 Secret found: **${name}**`);
}
