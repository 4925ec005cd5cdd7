// What happens of itself: on walking into a room, and once it is safe.
import { healed, raised } from '../../../engine/combat/index.js';
import { minutesFor, spend } from './clock.js';
import { canDo, doDeed, isFree, openDeeds } from './deeds.js';
import { apply } from './effects.js';
import { butlersFight, fightIn } from './foes.js';
import { mark } from './log.js';
import { KEY_REMARKS, NOISES, TAUNTS } from '../content/remarks.js';
import { kindOf } from '../content/rooms/index.js';
import { award, POINTS } from './score.js';
import {
  type Draft,
  isGuarded,
  isLocked,
  KEYS_NEEDED,
  type ManorState,
  type Memory,
  memoryOf,
  offerHere,
  remember,
  roomAt,
  twist,
} from '../state.js';
import { describeRoom, signOfMaster, vary } from './narration.js';
import { decide } from './turning-points.js';
import { walkTo } from './walking.js';

export function enter(draft: Draft, index: number): void {
  const isNew = !memoryOf(draft, index).seen;
  walkTo(draft, index);
  if (isNew) discover(draft);
  else draft.news.push(recollection(draft), draft.house.rules && !isGuarded(draft) ? vary(draft, NOISES) : '');
  if (!draft.house.rules) return;

  if (isGuarded(draft)) {
    const hasAlternative = index !== draft.house.study && openDeeds(draft).some((deed) => canDo(draft, deed));
    if (!hasAlternative) beginFight(draft);
  } else if (isHunted(draft) && !offerHere(draft)) {
    draft.hunted = true;
    draft.mode = { is: 'fight', fight: butlersFight(draft), isHunt: true };
    draft.news.push('**Someone coughs, just behind your ear.**');
  }
}

function isHunted(state: ManorState): boolean {
  return twist(state, 'hunt') > 0 && !state.hunted && (state.left ?? 0) <= twist(state, 'hunt');
}

function discover(draft: Draft): void {
  const { house, at } = draft;
  const room = roomAt(draft);
  remember(draft, { seen: true });
  draft.news.push(describeRoom(draft, 'first'));
  if (at === 0) {
    const goal = house.rules ? 'and reach the study before midnight' : 'open his study and take back your name';
    draft.news.push(`**Find three silver keys, ${goal}.**`, house.rules ? signOfMaster(draft) : '');
    return;
  }
  if (at === house.study && house.rules) draft.news.push(vary(draft, TAUNTS[room.foes?.[0] as keyof typeof TAUNTS]));
  award(draft, 'rooms', POINTS.room);
  // The last door is free, so that nobody is caught by midnight on its step.
  if (at !== house.study) spend(draft, minutesFor(draft, 'room'));
  breathe(draft);
  if (room.clue && house.rooms.some(({ lock }, index) => lock?.kind === 'word' && isLocked(draft, index))) {
    draft.word = room.clue.toUpperCase();
    draft.news.push(`> Scratched on the wall: *Tell the door **${draft.word}**.*`);
  }
  if (!room.foes) gather(draft);
}

/** The air of a new room never takes the last of anyone's health. */
function breathe(draft: Draft): void {
  const change = twist(draft, 'roomHealth');
  const amount = change > 0 ? raised(change, twist(draft, 'healing')) : Math.max(change, 1 - draft.hero.hp);
  draft.hero = healed(draft.hero, amount);
}

export function beginFight(draft: Draft, isAmbush = false): void {
  const [foe] = roomAt(draft).foes ?? [];
  if (foe) decide(draft, 'foes', `fought:${foe}`);
  draft.mode = { is: 'fight', fight: fightIn(draft, draft.at, isAmbush) };
}

/** A lair pays out here and nowhere else, so fleeing and fighting again earns nothing. */
export function overcome(draft: Draft, how: Exclude<Memory['foes'], 'fled' | undefined>): void {
  remember(draft, { foes: how });
  if (how !== 'beaten') mark(draft, 'passed');
  if (how !== 'slipped') {
    const spoils = roomAt(draft).spoils ?? {};
    const coins = (spoils.coins ?? 0) + twist(draft, 'bounty');
    apply(draft, { ...spoils, coins, minutes: (draft.left ?? 0) > 0 ? twist(draft, 'refund') : 0 }, 'foes');
  }
  gather(draft);
}

function gather(draft: Draft): void {
  if (roomAt(draft).key) takeKey(draft);
  if (!offerHere(draft)) pickUpFreeThings(draft);
}

export function pickUpFreeThings(draft: Draft): void {
  if (draft.house.rules) for (const deed of openDeeds(draft)) if (isFree(draft, deed)) doDeed(draft, deed);
}

export function takeKey(draft: Draft): void {
  draft.keys += 1;
  mark(draft, 'key');
  award(draft, 'keys', POINTS.key);
  const remark = vary(draft, KEY_REMARKS[draft.keys - 1] ?? ['A spare. They will hate that upstairs.']);
  const isLast = draft.keys === KEYS_NEEDED;
  draft.news.push(`> 🗝️ **A silver key!** ${remark}${isLast ? ' **The study will open now. Go well armed.**' : ''}`);
}

/** The room as the player left it. */
export function recollection(state: ManorState): string {
  const kind = kindOf(roomAt(state).kind);
  const { foes, deeds = {} } = memoryOf(state);
  if (isGuarded(state)) return foes === 'fled' ? `${kind.again} Your exit has not been forgotten.` : kind.again;
  const traces = kind.deeds.filter((deed) => deed.trace && deeds[deed.id]).map((deed) => deed.trace);
  const setting = foes === 'beaten' ? describeRoom(state, 'beaten') : foes !== 'calmed' && kind.again;
  return [setting, ...traces.slice(-1)].filter(Boolean).join(' ');
}
