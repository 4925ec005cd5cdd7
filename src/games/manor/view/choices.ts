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

export function deedMove(state: ManorState, terms: DeedTerms, say: Say): Move {
  const odds = oddsOf(state, terms);
  const notes = present([
    odds && `${odds}%`,
    couldKill(state, terms) && 'may kill',
    !odds && terms.gain.ending && 'the end',
  ]);
  const givesUp = endsUnwon(terms.gain);
  const grave = givesUp || endsUnwon(terms.risk) || couldKill(state, terms);
  return {
    id: `deed:${terms.id}`,
    label: labelOf(state, terms) + (notes.length > 0 ? ` (${notes.join(', ')})` : ''),
    words: deedWords(state, terms, say),
    tone: grave ? 'hostile' : 'helpful',
    ...(givesUp ? { row: 2, givesUp } : { row: 0 }),
    ...((!canDo(state, terms) || isPointless(state, terms)) && { disabled: true }),
  };
}

/** A trick that would not work yet is shown disabled, with the master's health at which it will. */
export function trickMoves(state: ManorState, say: Say): Move[] {
  const { tricks, worksAt, isOpen } = tricksOf(state);
  return tricks.map((terms) => ({
    ...deedMove(state, terms, say),
    row: 2,
    ...(!isOpen && { label: `${labelOf(state, terms)} (foe at ${worksAt} ❤️)`, disabled: true }),
  }));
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

/** Each deed's cost, then its reward. */
export function choicesPanel(state: ManorState, deeds: DeedTerms[]): Panel {
  const hasRival = (terms: DeedTerms): boolean =>
    deeds.some((other) => other !== terms && other.group && other.group === terms.group);
  const minutes = state.at === state.house.study ? 0 : minutesFor(state, 'deed');
  const title = present([
    'Choices',
    minutes && `${minutes} min each`,
    deeds.some(hasRival) &&
      (twist(state, 'greed') > 0 && !isGuarded(state) ? `up to ${1 + twist(state, 'greed')} ◇` : 'only one ◇'),
  ]);
  const lines = deeds.map(
    (terms) => `${hasRival(terms) ? '◇ ' : ''}**${labelOf(state, terms)}**${describeTerms(state, terms)}`,
  );
  return { title: title.join(' · '), text: lines.join('\n') };
}

function describeTerms(state: ManorState, terms: DeedTerms): string {
  const { needs, price, edge, gain, risk } = terms;
  if (needs && lacksKeepsake(state, terms)) return `: needs the ${KEEPSAKES[needs].name}`;
  if (isPointless(state, terms)) return gain.heal ? ': would heal nothing now' : ': you have that already';
  const [coins, odds] = [coinsFor(state, terms), oddsOf(state, terms)];
  const cost = present([coins && `${coins} 🪙`, price?.hp && `${price.hp} ❤️`, odds && `${odds}%`]).join(', ');
  // Nothing can be fetched from the study.
  const canFetch = edge && !state.keepsakes.includes(edge.with) && state.at !== state.house.study;
  const reward = present([
    describeEffect(state, gain),
    risk && `else ${describeEffect(state, risk)}`,
    canFetch && `likelier with the ${KEEPSAKES[edge.with].name}`,
  ]);
  return `${cost && ` ${cost}`} → ${reward.join('; ')}`;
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
