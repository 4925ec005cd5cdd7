import { present } from '../../../engine/combat/index.js';
import { foeName } from '../../../engine/combat/names.js';
import type { Say } from '../../../locales/index.js';
import { DOORSTEP_LOOK, PORCH_LOOK } from '../content/answers/house.js';
import { DOORS } from '../content/doors.js';
import { kindOf } from '../content/rooms/index.js';
import { describeRevisit } from '../rules/entering.js';
import { describeLock, lockOn } from '../rules/locks.js';
import { describeRoom } from '../rules/narration.js';
import { type ManorState, memoryOf, roomAt } from '../state.js';
import { fightHere, fixturesHere } from './here.js';

export function look(state: ManorState, say: Say): string {
  const { mode } = state;
  if (mode.is === 'lock') {
    const { kind, puzzle } = lockOn(state, mode.room);
    return `**${DOORS[kind].name}**\n${describeLock(state, mode.room)}\n${puzzle}`;
  }
  const names = fixturesHere(state).flatMap((fixture) => fixture.names.slice(0, 1));
  const small = names.length > 0 && `-# Examine: ${names.join(', ')}`;
  if (mode.is === 'naming') return `${DOORSTEP_LOOK}\n${small}`;
  if (mode.is === 'guest') return `${PORCH_LOOK}\n${small}`;
  const title = `**${kindOf(roomAt(state).kind).name}**`;
  return present([title, mode.is !== 'fight' && describeSetting(state), listFoes(state, say), small]).join('\n');
}

/** The room's first wording, until the player has done something to make it untrue. */
export function describeSetting(state: ManorState): string {
  const { foes, deeds } = memoryOf(state);
  return (foes ?? deeds) ? describeRevisit(state) : describeRoom(state, 'first');
}

function listFoes(state: ManorState, say: Say): string | undefined {
  const fight = fightHere(state);
  const foes = fight?.foes.flatMap(({ enemy, hp }, slot) =>
    hp > 0 ? `${enemy.emoji} **${foeName(fight, slot, say)}** ${hp} ❤️` : [],
  );
  return foes && `> ${foes.join(', ')}`;
}
