// Deeds as the player sees them.
import { present } from '../../../engine/combat/index.js';
import { enemyName, foeNicknames, inBoth, itemNames, weaponNames } from '../../../engine/combat/names.js';
import type { Move, Panel, Words } from '../../../engine/game.js';
import type { Say } from '../../../locales/index.js';
import { ENDINGS } from '../content/endings.js';
import { KEEPSAKES } from '../content/keepsakes.js';
import { deedOf } from '../content/rooms/index.js';
import type { Effect } from '../content/types.js';
import { minutesFor } from '../rules/clock.js';
import { canDo, coinsFor, isPointless, lacksKeepsake, oddsOf, tricksOf } from '../rules/deeds.js';
import { describeEffect } from '../rules/describe-effect.js';
import { type DeedTerms, isGuarded, type ManorState, roomAt, twist } from '../state.js';
import { withoutButton } from './buttons.js';

export function deedMove(state: ManorState, terms: DeedTerms, say: Say): Move {
  const odds = oddsOf(state, terms);
  const notes = present([
    odds && `${odds}%`,
    couldKill(state, terms) && 'may kill',
    // Once the master is beaten, every deed is an ending.
    !odds && terms.gain.ending && (state.at !== state.house.study || isGuarded(state)) && 'the end',
  ]);
  const givesUp = endsUnwon(terms.gain);
  const grave = givesUp || endsUnwon(terms.risk) || couldKill(state, terms);
  const move: Move = {
    id: `deed:${terms.id}`,
    label: labelOf(state, terms) + (notes.length > 0 ? ` (${notes.join(', ')})` : ''),
    words: deedWords(state, terms, say),
    tone: grave ? 'hostile' : 'helpful',
    ...(givesUp ? { row: 1, givesUp } : { row: 0 }),
  };
  return isWorthDoing(state, terms) ? move : { ...move, disabled: true };
}

/** Tricks share one button: a disabled one, with the master's health at which they will work. Then several go in the menu. */
export function trickMoves(state: ManorState, say: Say): Move[] {
  const { tricks, worksAt, isOpen } = tricksOf(state);
  return tricks.map((terms, at) => {
    const move = { ...deedMove(state, terms, say), row: 1 };
    if (isOpen) return tricks.length > 1 ? { ...move, menu: 'Try a trick, or use an item…' } : move;
    const name = at === 0 && tricks.length > 1 ? `${tricks.length} tricks` : labelOf(state, terms);
    const waiting = { ...move, label: `${name} (foe at ${worksAt} ❤️)`, disabled: true };
    return at === 0 ? waiting : withoutButton(waiting);
  });
}

export function foesHere(state: ManorState, say: Say): string[] {
  const foes = (roomAt(state).foes ?? []).flatMap((id) => state.house.enemies[id] ?? []);
  return foes.flatMap((foe) => [...inBoth(say, (each) => enemyName(foe, each)), ...foeNicknames(foe, say)]);
}

/** Besides its label and phrases, a deed is buying or taking what it gives, and using what it needs. */
function deedWords(state: ManorState, terms: DeedTerms, say: Say): Words {
  const { label, phrases = [] } = deedOf(roomAt(state).kind, terms.id);
  const { gain, needs, price } = terms;
  const { weapons, items } = state.house;
  const [weapon, item] = [gain.weapon && weapons[gain.weapon], gain.item && items[gain.item]];
  const rewards = present([
    ...(weapon ? weaponNames(weapon, say) : []),
    ...(item ? itemNames(item, say) : []),
    gain.keepsake && KEEPSAKES[gain.keepsake].name,
    gain.armour && 'armour',
    gain.aim && 'accuracy',
    gain.survey && 'floor plan',
  ]);
  const tools = needs ? [KEEPSAKES[needs].name] : [];
  return {
    phrases: [
      label,
      ...phrases,
      ...rewards.map((name) => `${price?.coins ? 'buy' : 'take'} ${name}`),
      // A gamble or a purchase takes more than one word.
      ...(gain.heal && !price && !terms.risk ? ['heal'] : []),
      ...tools.flatMap((name) => [`use ${name}`, `give ${name}`]),
    ],
    objects: terms.facing ? foesHere(state, say) : [],
  };
}

/** Each deed's cost, then its reward. One that cannot be done now is not in bold, and says what it needs. */
export function choicesPanel(state: ManorState, deeds: DeedTerms[]): Panel {
  const hasRival = (terms: DeedTerms): boolean =>
    deeds.some((other) => other !== terms && other.group && other.group === terms.group);
  const minutes = state.at === state.house.study ? 0 : minutesFor(state, 'deed');
  const most = twist(state, 'greed') > 0 && !isGuarded(state) ? `up to ${1 + twist(state, 'greed')}` : 'only one';
  const areAllRivals = deeds.every((terms) => hasRival(terms) && terms.group === deeds[0]?.group);
  const title = present([
    areAllRivals ? `◇ Choose ${most}` : 'Choices',
    minutes && `${minutes} min each`,
    !areAllRivals && deeds.some(hasRival) && `${most} ◇`,
  ]);
  const lines = deeds.map((terms) => {
    const label = isWorthDoing(state, terms) ? `**${labelOf(state, terms)}**` : labelOf(state, terms);
    return `${!areAllRivals && hasRival(terms) ? '◇ ' : ''}${label}${describeTerms(state, terms)}`;
  });
  return { title: title.join(' · '), text: lines.join('\n') };
}

function describeTerms(state: ManorState, terms: DeedTerms): string {
  const { needs, price, edge, gain, risk } = terms;
  if (needs && lacksKeepsake(state, terms)) return `: needs the ${KEEPSAKES[needs].name}`;
  if (isPointless(state, terms)) return gain.heal ? ': would heal nothing now' : ': you have that already';
  const [coins, odds] = [coinsFor(state, terms), oddsOf(state, terms)];
  const isAffordable = canDo(state, terms);
  const prices = present([coins && `${coins} 🪙`, price?.hp && `${isAffordable ? '' : 'over '}${price.hp} ❤️`]);
  const cost = isAffordable
    ? [...prices.map((each) => `−${each}`), ...(odds ? [`${odds}%`] : [])].join(', ')
    : `(needs ${prices.join(', ')})`;
  // Nothing can be fetched from the study.
  const canFetch = edge && !state.keepsakes.includes(edge.with) && state.at !== state.house.study;
  const reward = present([
    describeEffect(state, gain),
    risk && `else ${describeEffect(state, risk)}`,
    canFetch && `likelier with the ${KEEPSAKES[edge.with].name}`,
  ]);
  return `${cost && ` ${cost}`} → ${reward.join('; ')}`;
}

export function isWorthDoing(state: ManorState, terms: DeedTerms): boolean {
  return canDo(state, terms) && !isPointless(state, terms);
}

function labelOf(state: ManorState, terms: DeedTerms): string {
  return deedOf(roomAt(state).kind, terms.id).label;
}

function endsUnwon({ ending }: Effect = {}): boolean {
  return ending !== undefined && ENDINGS[ending].outcome !== 'win';
}

function couldKill(state: ManorState, { risk, price }: DeedTerms): boolean {
  return risk?.hurt !== undefined && risk.hurt + (price?.hp ?? 0) >= state.hero.hp;
}
