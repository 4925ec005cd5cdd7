// What happens automatically when the player enters a room, and when the room becomes safe.
import { healed, raised } from '../../../engine/combat/index.js';
import { KEY_REMARKS, NOISES, TAUNTS } from '../content/remarks.js';
import { kindOf } from '../content/rooms/index.js';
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
import { advanceClock, minutesFor, spendTime } from './clock.js';
import { canDo, doDeed, isFree, openDeeds } from './deeds.js';
import { apply } from './effects.js';
import { butlersFight, fightIn } from './foes.js';
import { mark } from './log.js';
import { describeRoom, hintAtMaster, pickForHouse, pickForRoom, pickLine } from './narration.js';
import { boredomIn, breakWeapon, takeRemedies, walkingMinutes } from './nights.js';
import { award, POINTS } from './score.js';
import { recordDecision } from './decisions.js';
import { walkTo } from './walking.js';

export function enter(draft: Draft, index: number): void {
  const isNew = !memoryOf(draft, index).seen;
  const boredom = boredomIn(draft, index);
  advanceClock(draft, walkingMinutes(draft, index));
  walkTo(draft, index);
  if (isNew) discover(draft, boredom);
  else draft.news.push(describeRevisit(draft), isGuarded(draft) ? '' : pickLine(draft, NOISES));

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
  return twist(state, 'hunt') > 0 && !state.hunted && state.left <= twist(state, 'hunt');
}

function discover(draft: Draft, boredom: number): void {
  const { house, at } = draft;
  const room = roomAt(draft);
  remember(draft, { seen: true });
  draft.news.push(describeRoom(draft, 'first'));
  if (at === 0) {
    draft.news.push(
      '**Find three silver keys, and beat the master of the house before midnight.**',
      hintAtMaster(draft),
    );
    return;
  }
  if (at === house.study) draft.news.push(pickForRoom(room, TAUNTS[room.foes?.[0] as keyof typeof TAUNTS]));
  if (at === house.study) takeRemedies(draft);
  if (boredom > 0) {
    draft.hero = { ...draft.hero, hp: draft.hero.hp - boredom };
    draft.news.push(`> 🌙 The house is bored, and bites. **−${boredom}** ❤️`);
  }
  award(draft, 'rooms', POINTS.room);
  // Entering the study takes no time, so midnight cannot strike on that move.
  if (at !== house.study) spendTime(draft, minutesFor(draft, 'room'));
  applyRoomHealth(draft);
  if (room.clue && house.rooms.some(({ lock }, index) => lock?.answer === room.clue && isLocked(draft, index)))
    draft.news.push(`> Scratched on the wall: *Tell the door **${room.clue.toUpperCase()}**.*`);
  if (!room.foes) collectRewards(draft);
}

/** Applies the `roomHealth` twist, which never takes the player's last health. */
function applyRoomHealth(draft: Draft): void {
  const change = twist(draft, 'roomHealth');
  const amount = change > 0 ? raised(change, twist(draft, 'healing')) : Math.max(change, 1 - draft.hero.hp);
  draft.hero = healed(draft.hero, amount);
}

export function beginFight(draft: Draft, isAmbush = false): void {
  const [foe] = roomAt(draft).foes ?? [];
  if (foe) recordDecision(draft, 'foes', `fought:${foe}`);
  draft.mode = { is: 'fight', fight: fightIn(draft, draft.at, isAmbush) };
}

/** A lair pays out here and nowhere else, so fleeing and fighting again earns nothing. */
export function overcome(draft: Draft, how: Exclude<Memory['foes'], 'fled' | undefined>): void {
  remember(draft, { foes: how });
  if (how !== 'beaten') mark(draft, 'passed');
  if (how !== 'slipped') {
    const spoils = roomAt(draft).spoils ?? {};
    const coins = (spoils.coins ?? 0) + twist(draft, 'bounty');
    const might =
      (spoils.might ?? 0) + (how === 'beaten' && draft.at !== draft.house.study ? twist(draft, 'trophy') : 0);
    apply(draft, { ...spoils, coins, might, minutes: draft.left > 0 ? twist(draft, 'refund') : 0 }, 'foes');
  }
  if (how === 'beaten' && roomAt(draft).key) breakWeapon(draft);
  collectRewards(draft);
}

function collectRewards(draft: Draft): void {
  if (roomAt(draft).key) takeKey(draft);
  if (!offerHere(draft)) pickUpFreeThings(draft);
}

export function pickUpFreeThings(draft: Draft): void {
  for (const deed of openDeeds(draft)) if (isFree(draft, deed)) doDeed(draft, deed);
}

export function takeKey(draft: Draft): void {
  draft.keys += 1;
  mark(draft, 'key');
  award(draft, 'keys', POINTS.key);
  const remark = pickForHouse(draft, KEY_REMARKS[draft.keys - 1] ?? ['A spare. They will hate that upstairs.']);
  const isLast = draft.keys === KEYS_NEEDED;
  draft.news.push(`> 🗝️ **A silver key!** ${remark}${isLast ? ' **The study will open now. Go well armed.**' : ''}`);
}

/** Describes a room that the player has seen, as they left it. */
export function describeRevisit(state: ManorState): string {
  const kind = kindOf(roomAt(state).kind);
  const { foes, deeds = {} } = memoryOf(state);
  if (isGuarded(state)) return foes === 'fled' ? `${kind.again} Your exit has not been forgotten.` : kind.again;
  const lastDone = kind.deeds.findLast((deed) => deed.revisitText && deeds[deed.id]);
  const setting = foes === 'beaten' ? describeRoom(state, 'beaten') : foes !== 'calmed' && kind.again;
  return [setting, lastDone?.revisitText].filter(Boolean).join(' ');
}
