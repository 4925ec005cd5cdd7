import { describeWeapon } from '../combat/index.js';
import { succeeds } from '../dice.js';
import type { Move, Panel } from '../game.js';
import { apply, listChanges } from './effects.js';
import { ENDINGS } from './endings.js';
import { KEEPSAKES } from './keepsakes.js';
import { deedOf } from './rooms/index.js';
import {
  type Draft,
  type Effect,
  isGuarded,
  type ManorState,
  memoryOf,
  must,
  remember,
  roomAt,
  type Terms,
} from './state.js';

/** The deeds still open in a room, affordable or not. */
export function openDeeds(state: ManorState, index = state.at): Terms[] {
  const { deeds } = roomAt(state, index);
  const tried = memoryOf(state, index).deeds ?? {};
  const guarded = isGuarded(state, index);
  const closedGroups = deeds.filter((deed) => deed.id in tried).map((deed) => deed.group);
  return deeds.filter(
    (deed) =>
      !(deed.id in tried) &&
      Boolean(deed.facing) === guarded &&
      (!deed.after || tried[deed.after]) &&
      (!deed.group || !closedGroups.includes(deed.group)),
  );
}

export function doDeed(draft: Draft, id: string): void {
  const room = roomAt(draft);
  const terms = must(
    room.deeds.find((deed) => deed.id === id),
    `deed ${id}`,
  );
  const prose = deedOf(room.kind, id);
  const odds = oddsOf(draft, terms);
  const worked = odds === undefined || succeeds(draft, odds);
  draft.coins -= terms.price?.coins ?? 0;
  draft.hero = { ...draft.hero, hp: draft.hero.hp - (terms.price?.hp ?? 0) };
  draft.keepsakes = draft.keepsakes.filter((keepsake) => keepsake !== terms.needs);
  remember(draft, { deeds: { ...memoryOf(draft).deeds, [id]: worked } });
  draft.news.push(worked ? prose.text : (prose.failure ?? ''));
  apply(draft, worked ? terms.gain : (terms.risk ?? {}), 'deeds');
}

export function deedMove(state: ManorState, terms: Terms): Move {
  const { coins = 0, hp = 0 } = terms.price ?? {};
  const odds = oddsOf(state, terms);
  const notes = [
    coins && `${coins} coins`,
    hp && `−${hp} health`,
    odds && `${odds}%`,
    couldKill(state, terms) && 'may kill',
    !odds && terms.gain.ending && 'the end',
  ].filter(Boolean);
  const givesUp = endsUnwon(terms.gain);
  const grave = givesUp || endsUnwon(terms.risk) || couldKill(state, terms);
  return {
    id: `deed:${terms.id}`,
    label: labelOf(state, terms) + (notes.length > 0 ? ` (${notes.join(', ')})` : ''),
    tone: grave ? 'hostile' : 'helpful',
    ...(givesUp ? { row: 2, givesUp } : { row: 0 }),
    ...((lacks(state, terms) || coins > state.coins || hp >= state.hero.hp) && { disabled: true }),
  };
}

/** What each deed gives and risks, so that no choice is blind. */
export function offersPanel(state: ManorState, deeds: Terms[]): Panel {
  const lines = deeds.map((terms) => {
    const label = `**${labelOf(state, terms)}**`;
    if (terms.needs && lacks(state, terms)) return `${label}: needs the ${KEEPSAKES[terms.needs].name}`;
    const rival = deeds.some((other) => other !== terms && other.group && other.group === terms.group);
    const parts = [
      outlook(state, terms.gain) || 'costs nothing',
      terms.risk && `if it fails: ${outlook(state, terms.risk)}`,
      terms.edge &&
        !state.keepsakes.includes(terms.edge.with) &&
        `better odds with the ${KEEPSAKES[terms.edge.with].name}`,
    ];
    return `${rival ? '◇ ' : ''}${label}: ${parts.filter(Boolean).join('; ')}`;
  });
  const title = lines.some((line) => line.startsWith('◇')) ? 'Choices (only one ◇)' : 'Choices';
  return { title, text: lines.join('\n') };
}

function outlook({ house }: ManorState, effect: Effect): string {
  const weapon = effect.weapon && house.weapons[effect.weapon];
  return [
    weapon && `${weapon.name} (${describeWeapon(weapon)})`,
    effect.item && house.items[effect.item]?.name,
    effect.keepsake && `the ${KEEPSAKES[effect.keepsake].name}`,
    ...listChanges(effect),
    effect.calm && 'no fight',
    effect.fight && (effect.fight === 'ambush' ? 'an ambush' : 'a fight'),
    effect.ending && (ENDINGS[effect.ending].outcome === 'win' ? 'you win' : 'the game ends unwon'),
    effect.points && `${effect.points} points`,
  ]
    .filter(Boolean)
    .join(', ');
}

function labelOf(state: ManorState, terms: Terms): string {
  return deedOf(roomAt(state).kind, terms.id).label;
}

function oddsOf(state: ManorState, { odds, edge }: Terms): number | undefined {
  return edge && state.keepsakes.includes(edge.with) ? edge.odds : odds;
}

function endsUnwon({ ending }: Effect = {}): boolean {
  return ending !== undefined && ENDINGS[ending].outcome !== 'win';
}

function lacks(state: ManorState, { needs }: Terms): boolean {
  return needs !== undefined && !state.keepsakes.includes(needs);
}

function couldKill(state: ManorState, { risk, price }: Terms): boolean {
  return risk?.hurt !== undefined && risk.hurt + (price?.hp ?? 0) >= state.hero.hp;
}
