import { type Fight, recountFight, stepFight } from '../combat/index.js';
import type { Input } from '../game.js';
import { doDeed } from './deeds.js';
import { beginFight, die, overcome } from './effects.js';
import { answerLock, forceLock } from './locks.js';
import { useRemedy, wield } from './pack.js';
import { kindOf } from './rooms/index.js';
import { cameFrom, type Draft, isLocked, type ManorState, must, remember, roomAt } from './state.js';
import { movesOf } from './view.js';
import { enter, recollection, walk, wayToStudy } from './walking.js';

export function step(state: ManorState, input: Input): ManorState {
  const draft: Draft = { ...state, news: [] };
  const { mode } = state;
  if (input.kind === 'answer') answer(draft, input.value);
  else if (mode.is === 'fight') fightRound(draft, stepFight(mode.fight, input.id));
  else if (movesOf(state).some((move) => move.id === input.id && !move.disabled)) act(draft, input.id);
  else throw new Error(`The move "${input.id}" is not on offer.`);
  return draft;
}

function answer(draft: Draft, value: string | number): void {
  const { mode } = draft;
  if (mode.is === 'lock') return answerLock(draft, mode.room, value);
  if (mode.is !== 'naming') throw new Error('No question was asked.');
  draft.name = String(value);
  enter(draft, 0);
}

function act(draft: Draft, id: string): void {
  const [verb, object = ''] = id.split(':');
  switch (verb) {
    case 'go':
      if (isLocked(draft, Number(object))) draft.mode = { is: 'lock', room: Number(object) };
      else enter(draft, Number(object));
      return;
    case 'hurry':
      walk(draft, must(wayToStudy(draft), 'way to the study').slice(0, -1));
      return enter(draft, draft.house.study);
    case 'deed':
      return doDeed(draft, object);
    case 'fight':
      return beginFight(draft, false);
    case 'force':
      if (draft.mode.is === 'lock') forceLock(draft, draft.mode.room);
      return;
    case 'heal':
      return useRemedy(draft, object);
    case 'wield':
      return wield(draft, object);
    case 'pack':
      draft.mode = { is: 'pack' };
      return;
    case 'leave':
      draft.mode = { is: 'room' };
      draft.news.push(recollection(draft));
      return;
    default:
      throw new Error(`The move "${id}" has no rule.`);
  }
}

function fightRound(draft: Draft, fight: Fight): void {
  if (!fight.outcome) {
    draft.mode = { is: 'fight', fight };
    return;
  }
  draft.mode = { is: 'room' };
  draft.hero = fight.hero;
  draft.dice = fight.dice;
  draft.news.push(recountFight(fight));
  if (fight.outcome === 'lost') return die(draft);
  if (fight.outcome === 'fled') {
    remember(draft, { foes: 'fled' });
    return enter(draft, cameFrom(draft));
  }
  draft.news.push(kindOf(roomAt(draft).kind).lair?.beaten ?? '');
  overcome(draft, 'beaten');
}
