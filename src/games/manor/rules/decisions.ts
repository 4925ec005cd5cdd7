// What a player chose in a house that everyone shares, and how that compares with the others.
import { MANOR_FOES, WEAPONS, type ManorFoeId, type WeaponId } from '../../../engine/combat/index.js';
import { enemyName, weaponName } from '../../../engine/combat/names.js';
import type { Panel } from '../../../engine/game.js';
import type { Facts, Say } from '../../../locales/index.js';
import { RELICS, type RelicId } from '../content/relics.js';
import { deedOf, kindOf } from '../content/rooms/index.js';
import type { Decisions } from '../record.js';
import { roomAt, type DeedTerms, type Draft } from '../state.js';

const SHOWN = 3;

/** How interesting each kind of decision is. Any other is a group of gifts, and weighs 1. */
const WEIGHTS: Record<string, number> = { foes: 2, end: 1.8, offer: 1.5, lock: 1.2 };

/** Stored decisions hold these. */
type Decision =
  | `fought:${ManorFoeId}`
  | `chose:${string}`
  | `relic:${RelicId}`
  | `weapon:${WeaponId}`
  | 'solved'
  | 'forced';

/** Records a decision. Only the first at each point of a room is kept, whether or not it worked. */
export function recordDecision(draft: Draft, point: string, decision: Decision, index = draft.at): void {
  const key = `${roomAt(draft, index).kind}:${point}`;
  if (draft.decisions && !(key in draft.decisions)) draft.decisions = { ...draft.decisions, [key]: decision };
}

export function recordDeedDecision(draft: Draft, { id, facing, group }: DeedTerms): void {
  const point = draft.at === draft.house.study ? 'end' : facing ? 'foes' : group;
  if (point) recordDecision(draft, point, `chose:${id}`);
}

/** The decisions in which the player differed most from the others, in the order played. */
export function compare(own: Decisions, others: Decisions[], say: Say): Panel | undefined {
  const points = Object.entries(own).flatMap(([key, mine]) => {
    const theirs = others.flatMap((decisions) => decisions[key] ?? []);
    const apart = theirs.filter((decision) => decision !== mine).length;
    // Where everyone fought, there may have been no other way.
    if (theirs.length === 0 || (apart === 0 && mine.startsWith('fought:'))) return [];
    const [room = '', point = ''] = key.split(':');
    // Adding 1 favours a decision that many faced. Adding 0.1 lets the weight rank those where all agree.
    const interest = ((WEIGHTS[point] ?? 1) * (apart + 0.1)) / (theirs.length + 1);
    return [{ room, mine, theirs, interest }];
  });
  const best = points.toSorted((a, b) => b.interest - a.interest).slice(0, SHOWN);
  const lines = points
    .filter((point) => best.includes(point))
    .map(({ room, mine, theirs }) => describeDecision(room, mine, theirs, say));
  return lines.length > 0 ? { title: say('compare-title'), text: lines.join('\n') } : undefined;
}

function describeDecision(room: string, mine: string, theirs: string[], say: Say): string {
  const countOf = (decision: string): number => theirs.filter((other) => other === decision).length;
  const [usual = mine] = [...new Set(theirs)].sort(
    (a, b) => countOf(b) - countOf(a) || Number(a === mine) - Number(b === mine) || a.localeCompare(b),
  );
  const [theyDid, theirFacts] = wordsFor(room, usual, say);
  const [youDid, yourFacts] = wordsFor(room, mine, say);
  const they = say(`compare-others-${theyDid}`, { ...theirFacts, count: countOf(usual), total: theirs.length });
  const you = usual === mine ? say('compare-you-too') : say(`compare-you-${youDid}`, yourFacts);
  return `**${kindOf(room).name}** · ${they} ${you}`;
}

function wordsFor(
  room: string,
  decision: string,
  say: Say,
): [verb: 'fought' | 'chose' | 'took' | 'solved' | 'forced', facts: Facts] {
  const [verb = '', id = ''] = decision.split(':');
  switch (verb) {
    case 'fought':
      return [verb, { foe: enemyName(MANOR_FOES[id as ManorFoeId], say, '.object') }];
    case 'chose':
      return [verb, { choice: deedOf(room, id).label }];
    case 'relic':
      return ['took', { thing: RELICS[id as RelicId].name }];
    case 'weapon':
      return ['took', { thing: weaponName(WEAPONS[id as WeaponId].name, say) }];
    default:
      return [verb === 'solved' ? verb : 'forced', {}];
  }
}
