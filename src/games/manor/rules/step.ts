import { type Fight, fightOptions, healed, recountFight, stepFight, wielding } from '../../../engine/combat/index.js';
import type { Input } from '../../../engine/game.js';
import { must } from '../../../engine/must.js';
import { type Say, sayIn } from '../../../locales/index.js';
import type { Effect } from '../content/types.js';
import {
  cameFrom,
  type Draft,
  isGuarded,
  isLocked,
  type ManorState,
  memoryOf,
  offerHere,
  remember,
  roomAt,
  twist,
} from '../state.js';
import { beginFight, describeRevisit, enter, overcome, pickUpFreeThings, takeKey } from './entering.js';
import { advanceClock, announceTime, isLate, minutesFor, REST_MINUTES } from './clock.js';
import { canDo, doDeed, openDeeds, openTricks } from './deeds.js';
import { apply, die } from './effects.js';
import { afterMidnight } from './foes.js';
import { findPage, killerIn } from './guest-book.js';
import { answerLock, forceLock } from './locks.js';
import { mark } from './log.js';
import { describeRoom } from './narration.js';
import { breakWeapon, dropSpareRelic, keepHours } from './nights.js';
import { arriveAs, giveName } from './opening.js';
import { healingItems, magesAdvice, useHealingItem } from './pack.js';
import { award, POINTS } from './score.js';
import { findSecret, SECRET_MOVE } from './secrets.js';
import { recordDecision } from './decisions.js';
import { reachableRooms } from './walking.js';

export function step(state: ManorState, input: Input, say: Say = sayIn()): ManorState {
  const draft: Draft = { ...state, news: [] };
  const { mode } = state;
  if (input.kind === 'answer') answer(draft, input.value, say);
  else if (input.id === SECRET_MOVE) findSecret(draft);
  else if (mode.is === 'fight' && !input.id.startsWith('deed:')) fightRound(draft, mode, input.id, say);
  else {
    const { id } = input;
    if (!optionsOf(state).includes(id)) throw new Error(`The move "${id}" is not on offer.`);
    act(draft, id);
  }
  if (draft.mode.is !== 'over') announceTime(state, draft);
  if (draft.mode.is !== 'over') keepHours(state, draft);
  findPage(state, draft);
  return draft;
}

/** The ids of the moves that the rules allow. A scene may hold back those that would do no good. */
export function optionsOf(state: ManorState): string[] {
  const { mode, hero, house } = state;
  const healing = (): string[] => healingItems(state).map(({ id }) => `heal:${id}`);
  switch (mode.is) {
    case 'naming':
    case 'over':
      return [];
    case 'guest': {
      const { guests, nights } = house.rules;
      return [...guests.map((_, at) => `guest:${at}`), 'night:1', ...nights.map((_, at) => `night:${at + 2}`)];
    }
    case 'lock':
      return ['force', 'leave'];
    case 'pack':
      return ['leave', ...healing(), ...hero.weapons.slice(1).map(({ id }) => `wield:${id}`)];
    case 'fight':
      return [...fightOptions(mode.fight), ...openTricks(state).map(({ id }) => `deed:${id}`)];
    case 'room':
      return (
        offerOptions(state) ?? [
          ...(isGuarded(state) ? ['fight'] : []),
          ...openDeeds(state).flatMap((deed) => (canDo(state, deed) ? `deed:${deed.id}` : [])),
          ...[...reachableRooms(state).keys()].flatMap((to) =>
            to === house.study && isLocked(state, to) ? [] : `go:${to}`,
          ),
          ...healing(),
          ...(canRest(state) ? ['rest'] : []),
          'pack',
        ]
      );
  }
}

function offerOptions(state: ManorState): string[] | undefined {
  const offer = offerHere(state);
  return offer && [...offer.map((_, at) => `pick:${at}`), ...(offer[0]?.weapon ? ['decline'] : [])];
}

export function canRest(state: ManorState): boolean {
  const { hero, at, house } = state;
  return twist(state, 'rest') > 0 && hero.hp < hero.maxHp && at !== house.study && !isGuarded(state) && !isLate(state);
}

function answer(draft: Draft, value: string | number, say: Say): void {
  const { mode } = draft;
  if (mode.is === 'lock') answerLock(draft, mode.room, value, say);
  else if (mode.is === 'naming') giveName(draft, String(value));
  else throw new Error('No question was asked.');
}

function act(draft: Draft, id: string): void {
  const [verb, object = ''] = id.split(':');
  const index = Number(object);
  switch (verb) {
    case 'guest':
      return arriveAs(draft, must(draft.house.rules.guests[index], id));
    case 'night':
      draft.night = index;
      return;
    case 'go':
      if (isLocked(draft, index)) draft.mode = { is: 'lock', room: index };
      else enter(draft, index);
      return;
    case 'deed':
      return attemptDeed(draft, object);
    case 'pick':
      return pick(draft, must(offerHere(draft)?.[index], id));
    case 'decline':
      return closeOffer(draft);
    case 'fight':
      return beginFight(draft);
    case 'force':
      if (draft.mode.is === 'lock') forceLock(draft, draft.mode.room);
      return;
    case 'heal':
      return useHealingItem(draft, object);
    case 'rest':
      draft.hero = healed(draft.hero, twist(draft, 'rest'));
      draft.news.push('You sit down, take your own pulse, and prescribe five minutes of looking at the ceiling.');
      return advanceClock(draft, REST_MINUTES);
    case 'wield':
      draft.hero = wielding(draft.hero, object);
      return;
    case 'pack':
      draft.mode = { is: 'pack' };
      return;
    case 'leave':
      draft.mode = { is: 'room' };
      draft.news.push(describeRevisit(draft));
      return;
    default:
      throw new Error(`The move "${id}" has no rule.`);
  }
}

function pick(draft: Draft, prize: Effect): void {
  apply(draft, prize, 'deeds');
  if (prize.weapon) draft.hero = wielding(draft.hero, prize.weapon);
  if (prize.relic) recordDecision(draft, 'offer', `relic:${prize.relic}`);
  if (prize.weapon) recordDecision(draft, 'offer', `weapon:${prize.weapon}`);
  dropSpareRelic(draft);
  if (!prize.relic || !twist(draft, 'hoard') || memoryOf(draft).tookOne || !offerHere(draft)) return closeOffer(draft);
  remember(draft, { tookOne: true });
}

function closeOffer(draft: Draft): void {
  const told = draft.news.length;
  remember(draft, { picked: true });
  pickUpFreeThings(draft);
  if (draft.news.length === told) draft.news.push(describeRevisit(draft));
}

function attemptDeed(draft: Draft, id: string): void {
  const terms = roomAt(draft).deeds.find((deed) => deed.id === id);
  const effect = doDeed(draft, must(terms, `deed ${id}`));
  const { mode, hero, dice } = draft;
  if (id === 'talk') draft.news.splice(1, 0, magesAdvice(draft));
  if (mode.is === 'fight') draft.mode = { ...mode, fight: { ...mode.fight, hero, dice, events: [] } };
  else if (mode.is === 'over') return;
  else if (effect.calm ?? effect.slip) overcome(draft, effect.calm ? 'calmed' : 'slipped');
  else if (effect.fight) beginFight(draft, effect.fight === 'ambush');
}

function fightRound(draft: Draft, mode: { is: 'fight'; fight: Fight; isHunt?: true }, id: string, say: Say): void {
  const fight = stepFight(mode.fight, id);
  draft.hero = fight.hero;
  draft.dice = fight.dice;
  const wasLate = isLate(draft);
  if (fight.outcome ?? fight.round > mode.fight.round) advanceClock(draft, minutesFor(draft, 'round'));
  if (!fight.outcome) {
    draft.mode = { ...mode, fight: isLate(draft) ? afterMidnight(draft, fight, wasLate) : fight };
    return;
  }
  draft.mode = { is: 'room' };
  draft.news.push(recountFight(fight, say));
  if (fight.outcome === 'won') mark(draft, fight.hero.hp * 2 > fight.hero.maxHp ? 'won' : 'bled');
  if (fight.outcome === 'lost') {
    draft.killer = killerIn(fight);
    creditWounds(draft, fight);
    die(draft);
  } else if (mode.isHunt) {
    award(draft, 'foes', POINTS.hunter);
    breakWeapon(draft);
    takeKey(draft);
  } else if (fight.outcome === 'fled') {
    remember(draft, { foes: 'fled' });
    mark(draft, 'fled');
    enter(draft, cameFrom(draft));
  } else {
    draft.news.push(describeRoom(draft, 'beaten'));
    overcome(draft, 'beaten');
  }
}

/** Scores the damage done to the master, so that a narrow loss ranks above a heavy one. */
function creditWounds(draft: Draft, { foes: [master] }: Fight): void {
  if (!master || draft.at !== draft.house.study) return;
  award(draft, 'wounds', Math.floor(POINTS.wounds * (1 - master.hp / master.enemy.maxHp)));
}
