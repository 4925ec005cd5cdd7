import { present } from '../../../engine/combat/index.js';
import type { Move, Scene } from '../../../engine/game.js';
import { givingUpLast } from '../../../engine/give-up.js';
import { sayIn, type Say } from '../../../locales/index.js';
import { ENDINGS, type EndingId } from '../content/endings.js';
import { NIGHTS } from '../content/nights.js';
import { kindOf } from '../content/rooms/index.js';
import { manorRecord, type ManorRecord } from '../record.js';
import { clockFace, isLate, minutesFor, REST_MINUTES, TOLL } from '../rules/clock.js';
import { openDeeds } from '../rules/deeds.js';
import { dangerIn, fightIn } from '../rules/foes.js';
import { fateOf, pageOf } from '../rules/guest-book.js';
import { trailOf } from '../rules/log.js';
import { newsText } from '../rules/narration.js';
import { healingItems } from '../rules/pack.js';
import { scoreOf, scoreSheet } from '../rules/score.js';
import { canRest } from '../rules/step.js';
import { isGuarded, KEYS_NEEDED, offerHere, roomAt, twist, type ManorState } from '../state.js';
import { withAsides } from './asides.js';
import { inCardOrder, withoutButton } from './buttons.js';
import { choicesPanel, deedMove, foesHere } from './choices.js';
import { describeFirstDoors, doorMoves, explainDoors } from './doors.js';
import { viewFightScene } from './fight.js';
import { foundIn } from './journal.js';
import { viewLock } from './lock.js';
import { chartOf } from './map.js';
import { viewOffer } from './offer.js';
import { viewDoorstep, viewGuests } from './opening.js';
import { healingMove, viewPack } from './pack.js';
import { withPictures } from './page.js';

export function view(state: ManorState, say: Say = sayIn()): Scene {
  const { mode, house, night } = state;
  const isInside = mode.is !== 'naming' && mode.is !== 'guest';
  const guestBook = pageOf(state);
  const body = withAsides(state, withPictures(state, sceneBody(state, say)), say);
  return {
    heading: kindOf(roomAt(state).kind).name,
    ...body,
    ...(mode.is !== 'over' && { status: statusOf(state, say) }),
    ...(guestBook && { record: { ...manorRecord(body), guestBook } satisfies ManorRecord }),
    ...(isInside && { score: scoreOf(state) }),
    season: house.season,
    level: night,
  };
}

/** A scene without the parts that every scene has. */
function sceneBody(state: ManorState, say: Say): Scene {
  const { mode } = state;
  switch (mode.is) {
    case 'naming':
      return viewDoorstep(state);
    case 'guest':
      return viewGuests(state, say);
    case 'room': {
      const offer = offerHere(state);
      return offer ? viewOffer(state, offer, say) : viewRoom(state, say);
    }
    case 'pack':
      return viewPack(state, say);
    case 'lock':
      return viewLock(state, mode.room);
    case 'fight':
      return viewFightScene(state, mode.fight, say);
    case 'over':
      return viewEnding(state, mode.ending, say);
  }
}

function viewRoom(state: ManorState, say: Say): Scene {
  const deeds = openDeeds(state);
  const hasFoes = isGuarded(state);
  const choices = deeds.map((terms) => deedMove(state, terms, say));
  const doors = doorMoves(state);
  const rest: Move = {
    id: 'rest',
    label: `Rest (${REST_MINUTES} min, heal ${twist(state, 'rest')})`,
    words: { phrases: ['rest', 'heal', 'take a rest', 'sit down'] },
    tone: 'helpful',
    row: 1,
  };
  const moves: Move[] = [
    ...(hasFoes
      ? [
          {
            id: 'fight',
            label: `Fight (${dangerIn(state, state.at)})`,
            words: {
              phrases: ['fight'],
              objects: [...foesHere(state, say), ...state.hero.weapons.slice(0, 1).map(({ name }) => name)],
            },
            shortcut: 'F',
            tone: 'hostile',
            row: 0,
          } satisfies Move,
        ]
      : []),
    ...choices.map((move) => (move.disabled ? withoutButton(move) : move)),
    ...doors,
    ...healingItems(state)
      .slice(0, 1)
      .map((item) => healingMove(state, item, 1, say)),
    ...(canRest(state) ? [rest] : []),
    {
      id: 'pack',
      label: 'Pockets',
      words: { names: ['Pockets'] },
      isHarmless: true,
      shortcut: 'P',
      row: 1,
    },
  ];
  // Once the master is beaten, nothing is left but to choose an ending.
  const isFinale = state.at === state.house.study && !hasFoes;
  return {
    text: newsText(
      state,
      hasFoes ? listFoes(state) : state.at === 0 && describeFirstDoors(state),
      !isFinale && explainDoors(doors),
    ),
    panels: deeds.length > 0 ? [choicesPanel(state, deeds)] : [],
    moves: inCardOrder(isFinale ? moves.filter(({ id }) => /^(deed|heal):/.test(id)) : givingUpLast(moves)),
  };
}

function listFoes(state: ManorState): string {
  const foes = fightIn(state).foes.map(({ enemy }) => `${enemy.emoji} **${enemy.name}** ${enemy.maxHp} ❤️`);
  return `> ${foes.join(', ')}${roomAt(state).key ? ', guarding a 🗝️' : ''}`;
}

function viewEnding(state: ManorState, id: EndingId, say: Say): Scene {
  const { name, outcome } = ENDINGS[id];
  const { night, house, log, decisions, left, hero, coins } = state;
  const hasNext = outcome === 'win' && night < NIGHTS && house.rules.guests.length > 1;
  return {
    text: newsText(state),
    // The card gives the score a field of its own only when there is no panel, and a daily's gains one.
    panels: [
      {
        title: `${say('card-score')}: ${scoreOf(state)} points`,
        text: `${clockFace(left)} · ❤️ ${hero.hp}/${hero.maxHp} · 🪙 ${coins}`,
      },
    ],
    moves: [],
    ending: { id, name, outcome, found: foundIn(state, id) },
    record: {
      chart: chartOf(state),
      trail: trailOf(log),
      sheet: scoreSheet(state),
      ...(decisions && { decisions }),
      ...(outcome === 'death' && { fate: fateOf(state) }),
      ...(hasNext && { next: { level: night + 1, label: `Night ${night + 1}` } }),
    } satisfies ManorRecord,
  };
}

function statusOf(state: ManorState, say: Say): string {
  const { mode, keys, coins, hero, left } = state;
  const clock = clockFace(left);
  if (mode.is === 'naming' || mode.is === 'guest') return clock;
  // A fight shows health in its own panel.
  if (mode.is === 'fight') return `${clock} · ${say('fight-round-minutes', { minutes: minutesFor(state, 'round') })}`;
  const facts = present([
    clock,
    `❤️ ${hero.hp}/${hero.maxHp}`,
    `🪙 ${coins}`,
    `🗝️ ${Math.min(keys, KEYS_NEEDED)}/${KEYS_NEEDED}`,
  ]);
  const isWalking = state.at !== state.house.study && (mode.is === 'lock' || (mode.is === 'room' && !offerHere(state)));
  const cost = isLate(state)
    ? `Midnight! A room or choice costs ${TOLL} ❤️`
    : `${left} min left · a new room takes ${minutesFor(state, 'room')}`;
  return present([facts.join(' · '), isWalking && cost]).join('\n');
}
