import { isolate } from '../../text/typed.js';
import { healthBar, viewFight } from '../combat/index.js';
import type { Move, Scene } from '../game.js';
import { givingUpLast } from '../give-up.js';
import { deedMove, offersPanel, openDeeds } from './deeds.js';
import { capital } from './effects.js';
import { ENDINGS } from './endings.js';
import { viewLock } from './locks.js';
import { chartOf, mapPanel } from './map.js';
import { healingMoves, viewPack } from './pack.js';
import { kindOf } from './rooms/index.js';
import { scoreOf, scoreSheet } from './score.js';
import { foesHere, isGuarded, KEYS_NEEDED, type ManorState, roomAt, type Terms } from './state.js';
import { describeBeyond, exitMoves, isNamed, wayToStudy } from './walking.js';

const DOORSTEP: Scene = {
  heading: 'Ashgrave Manor',
  text:
    'The storm has taken the road, the bridge and your umbrella. One house shows a light. Its door opens just before you knock.\n\n' +
    '"Good evening," says the darkness inside. "Whom shall I say?"',
  moves: [],
  question: { kind: 'name', prompt: 'What is your name?', maxLength: 32 },
};

const DANGER = ['trifling', 'risky', 'dangerous', 'deadly', 'no retreat'];

export function view(state: ManorState): Scene {
  if (state.mode.is === 'naming') return DOORSTEP;
  const passage = passageOf(state);
  return {
    heading: kindOf(roomAt(state).kind).name,
    ...passage,
    status: statusOf(state),
    score: scoreOf(state),
    chart: chartOf(state),
  };
}

/** The moves of `view`, without the work of describing a room. */
export function movesOf(state: ManorState): Move[] {
  return state.mode.is === 'room' ? roomMoves(state, openDeeds(state)) : passageOf(state).moves;
}

/** A scene without the parts that every scene has. */
function passageOf(state: ManorState): Scene {
  const { mode } = state;
  switch (mode.is) {
    case 'naming':
      return DOORSTEP;
    case 'room':
      return viewRoom(state);
    case 'pack':
      return viewPack(state);
    case 'lock':
      return viewLock(state, mode.room);
    case 'fight': {
      const scene = viewFight(mode.fight, isolate(state.name));
      return { ...scene, text: tell(state, scene.text) };
    }
    case 'over':
      return {
        text: tell(state),
        panels: [scoreSheet(state)],
        moves: [],
        ending: { id: mode.ending, ...ENDINGS[mode.ending] },
      };
  }
}

function viewRoom(state: ManorState): Scene {
  const deeds = openDeeds(state);
  return {
    text: tell(state, isGuarded(state) ? standoff(state) : state.at === 0 ? listen(state) : ''),
    panels: [...(deeds.length > 0 ? [offersPanel(state, deeds)] : []), mapPanel(state)],
    moves: roomMoves(state, deeds),
  };
}

function roomMoves(state: ManorState, deeds: Terms[]): Move[] {
  const danger = DANGER[Math.max(0, ...foesHere(state).map((enemy) => enemy.tier))];
  const fight: Move = { id: 'fight', label: `Fight (${danger})`, shortcut: 'F', tone: 'hostile', row: 0 };
  const hurry: Move = { id: 'hurry', label: 'Hurry to the study', row: 2 };
  return givingUpLast([
    ...(isGuarded(state) ? [fight] : []),
    ...deeds.map((terms) => deedMove(state, terms)),
    ...exitMoves(state),
    ...(wayToStudy(state) ? [hurry] : []),
    ...healingMoves(state.hero, 2).slice(0, 1),
    { id: 'pack', label: 'Pockets', shortcut: 'P', row: 2 },
  ]);
}

function standoff(state: ManorState): string {
  const foes = foesHere(state).map((enemy) => `**${capital(enemy.name)}** (${enemy.maxHp} hp)`);
  return `In your way: ${foes.join(', ')}.${roomAt(state).key ? ' Behind, the glint of a silver key.' : ''}`;
}

/** The dark room's doors have plain labels, so their hints go in the text. */
function listen(state: ManorState): string {
  return roomAt(state)
    .doors.flatMap((index, side) =>
      isNamed(state, index) ? [] : [`At the ${side === 0 ? 'left' : 'right'} door: ${describeBeyond(state, index)}.`],
    )
    .join(' ');
}

function tell(state: ManorState, coda = ''): string {
  const news = state.news.map((paragraph) => paragraph.replaceAll('{name}', () => isolate(state.name)));
  return [...news, coda].filter(Boolean).join('\n\n');
}

function statusOf(state: ManorState): string {
  const { mode, keys, coins, house } = state;
  const hero = mode.is === 'fight' ? mode.fight.hero : state.hero;
  const goal = keys < KEYS_NEEDED || mode.is === 'over' || state.at === house.study ? '' : ', now the study';
  const progress = `🗝️ ${Math.min(keys, KEYS_NEEDED)}/${KEYS_NEEDED} keys${goal}`;
  // A fight shows health and weapon in its own panel.
  if (mode.is === 'fight') return progress;
  const health = `${healthBar(hero.hp, hero.maxHp)} ${hero.hp}/${hero.maxHp}`;
  return `${health} · ${hero.weapons[0]?.name}\n🪙 ${coins} ${coins === 1 ? 'coin' : 'coins'} · ${progress}`;
}
