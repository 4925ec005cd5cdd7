import { viewFight, type Fight } from '../../../engine/combat/index.js';
import { worstCase } from '../../../engine/combat/odds.js';
import type { Move, Scene } from '../../../engine/game.js';
import type { Say } from '../../../locales/index.js';
import { isolate } from '../../../text/typed.js';
import type { ManorRecord } from '../record.js';
import { openTricks, tricksOf } from '../rules/deeds.js';
import { newsText } from '../rules/narration.js';
import type { ManorState } from '../state.js';
import { inCardOrder, withoutButton } from './buttons.js';
import { choicesPanel, trickMoves } from './choices.js';

export function viewFightScene(state: ManorState, fight: Fight, say: Say): Scene {
  // A room that has just been described needs no second introduction to its foes.
  const [first] = fight.events;
  const isIntroduced =
    state.news.length > 0 &&
    first?.type === 'began' &&
    !first.ambush &&
    !(state.mode.is === 'fight' && state.mode.isHunt);
  const {
    text,
    panels = [],
    moves,
  } = viewFight(isIntroduced ? { ...fight, events: [] } : fight, isolate(state.name), say);
  const open = openTricks(state);
  // The study's card is the fullest, so it has no button for Flee, which never works there, or for a fallen foe.
  const isMoot = ({ id, disabled }: Move): boolean =>
    state.at === state.house.study &&
    disabled === true &&
    (id === 'flee' || fight.foes.some(({ hp }, slot) => hp <= 0 && id === `attack:${slot}`));
  const buttons = moves.filter(({ menu }) => !menu).map((move) => (isMoot(move) ? withoutButton(move) : move));
  return {
    // During a fight the only news is the clock's announcement, which follows the round's text.
    text: first && first.type !== 'began' ? newsText({ ...state, news: [text, ...state.news] }) : newsText(state, text),
    panels: open.length > 0 ? [...panels, choicesPanel(state, open)] : panels,
    moves: inCardOrder([...buttons, ...trickMoves(state, say), ...moves.filter(({ menu }) => menu)]),
    record: { brief: briefLabels(state, fight, say) } satisfies ManorRecord,
  };
}

/** Short enough for Guard to share its line with Flee or a trick. Each keeps its figure. */
function briefLabels(state: ManorState, fight: Fight, say: Say): Record<string, string> {
  const blocked = worstCase(fight, false) - worstCase(fight, true);
  const {
    tricks: [trick],
    worksAt,
    isOpen,
  } = tricksOf(state);
  return {
    ...(blocked > 0 && !fight.condition.empty && { guard: say('fight-guard-brief', { blocked }) }),
    ...(trick && !isOpen && { [`deed:${trick.id}`]: `Trick at ${worksAt} ❤️` }),
  };
}
