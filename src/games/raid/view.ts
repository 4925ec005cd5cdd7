import { ENGLISH, type Say, sayIn } from '../../locales/index.js';
import { describeWeapon, present } from '../../engine/combat/index.js';
import { inHand } from '../../engine/combat/hero.js';
import { inBoth, weaponName, weaponNames } from '../../engine/combat/names.js';
import { intentOf } from '../../engine/combat/odds.js';
import { isUp } from '../../engine/combat/team.js';
import { foePanel } from '../../engine/combat/view.js';
import type { Ending, Move, Scene } from '../../engine/game.js';
import { GUESTS } from '../manor/index.js';
import { DIFFICULTIES } from './cellars.js';
import { couldFall, warning } from './danger.js';
import { firstToFit, heightOf, heightOfMoves, PHONE_LINES, PORTRAIT_LINES } from './fit.js';
import type { BossId } from './foes.js';
import { BOONS, boonOf, GUEST_IDS, newRaider, type Prize, type Raider, REST, weaponOf } from './heroes.js';
import { briefLabels, roundMoves } from './moves.js';
import { type OmenId, OMENS } from './omens.js';
import { recap, tellDeeds, tellLastRound, tellLeavers } from './recap.js';
import { prizesOf, type RaidState, scoreOf } from './rules.js';
import { fightIn, nameAt } from './words.js';

/** Anywhere in a raid's scene, `{seat:2}` stands for that member's name, so that no state holds one. */
interface RaidRecord {
  /** A line for each seat, which the card completes with that member's choice, by its `brief` label if it has one. */
  team?: {
    title: string;
    lines: { seat: number; text: string; untilChosen?: string }[];
    brief?: Record<string, string>;
  };
  /** For each panel, whom its foe will strike. The card says it, since a member may leave during the round. */
  marks?: { seats: number[]; isAll: boolean; pins: boolean }[];
  /** By seat, the name of their guest, which is what one who has left is called. */
  guests?: Record<number, string>;
  /** The boss's id, on the one scene where it first appears. */
  portrait?: BossId;
}

export function raidRecord({ record = {} }: Scene): RaidRecord {
  return record as RaidRecord;
}

/** The lines that the spoils leave for the round before them and the team. */
const SPOILS_RECAP = 10;
/** The last card's lines besides the last round and the deeds: its titles, closing words, score, rank and button. */
const ENDING_LINES = 16;
/** With fewer lines than this for a round's text, its warning takes only one. */
const ROOM_TO_ADVISE = 9;

export const ENDINGS = {
  won: { id: 'won', name: 'The Cellars Are Cleared', outcome: 'win' },
  lost: { id: 'lost', name: 'Laid Down with the Wine', outcome: 'death' },
} satisfies Record<string, Ending>;

export function view(state: RaidState, say: Say = sayIn()): Scene {
  const { level, season, team, gone } = state;
  const scene = viewPhase(state, say);
  const guests = Object.fromEntries(
    [...team.allies, ...gone].map(({ seat, guest }) => [seat, say(`raid-guest-${guest}`)]),
  );
  return { ...scene, level, season, record: { ...raidRecord(scene), guests } satisfies RaidRecord };
}

export function difficultyName(level: number | undefined, say: Say): string {
  return say(`raid-level-${DIFFICULTIES[(level ?? 0) - 1] ?? 'normal'}`);
}

export function describeOmen(id: OmenId, say: Say): string {
  const { emoji, heroes, foes, bandages = 0 } = OMENS[id];
  const figures = Object.entries({ ...heroes, ...foes, bandages }).map(
    ([name, amount]) => [name, Math.abs(amount)] as const,
  );
  return `${emoji} **${say(`raid-omen-${id}`)}**: ${say(`raid-omen-${id}.rule`, Object.fromEntries(figures))}`;
}

function viewPhase(state: RaidState, say: Say): Scene {
  switch (state.phase) {
    case 'guests':
      return viewGuests(state, say);
    case 'fight':
      return viewRound(state, say);
    case 'spoils':
      return viewSpoils(state, say);
    default:
      return {
        text: present([
          tellLastRound(state, say, PHONE_LINES - ENDING_LINES - heightOf(tellDeeds(state, say))),
          say(`raid-${state.phase}`),
        ]).join('\n'),
        panels: [
          { title: say('raid-deeds'), text: tellDeeds(state, say) },
          {
            title: say('raid-score'),
            text: present([
              say('raid-result', { score: scoreOf(state), rounds: state.rounds }),
              difficultyName(state.level, say),
              state.omen && `${OMENS[state.omen].emoji} ${say(`raid-omen-${state.omen}`)}`,
            ]).join(' · '),
          },
        ],
        score: scoreOf(state),
        moves: [],
        ending: { ...ENDINGS[state.phase], name: say(`raid-ending-${state.phase}`) },
      };
  }
}

function viewGuests({ boss }: RaidState, say: Say): Scene {
  const lines = GUEST_IDS.map((id) => {
    const { mends, setsUp, poise } = newRaider(0, id);
    return `${GUESTS[id].emoji} **${say(`raid-guest-${id}`)}**: ${say(`raid-guest-${id}.knack`, { amount: id === 'doctor' ? mends : id === 'duellist' ? poise : setsUp })}`;
  });
  return {
    text: [say('raid-opening', { boss: say(`raid-foe-${boss}`) }), '', ...lines].join('\n'),
    record: { team: { title: say('raid-choose-guest'), lines: [] } } satisfies RaidRecord,
    moves: GUEST_IDS.map((id) => ({
      id: `guest:${id}`,
      label: `${GUESTS[id].emoji} ${say(`raid-guest-${id}`)}`,
      words: {
        names: [say(`raid-guest-${id}`), GUESTS[id].name, ...GUESTS[id].nicknames],
        verbs: ['take', 'play', 'go'],
      },
      row: 0,
    })),
  };
}

function viewRound(state: RaidState, say: Say): Scene {
  const { team, depth, boss, packs } = state;
  // Past the first round, so that only the traits that change this round's choice take a line.
  const fight = { ...fightIn(state, say), round: 2 };
  const foes = [...fight.foes.entries()].filter(([, { hp }]) => hp > 0);
  const marks = foes.map(([slot, foe]) => {
    const [seats = [], intent] = [team.marks[slot], intentOf(foe)];
    const isAll = seats.length > 1 && seats.length === team.allies.filter(isUp).length;
    return { seats, isAll, pins: intent.kind === 'strike' && Boolean(intent.pins) };
  });
  const progress = say('raid-progress', { fight: depth + 1, fights: packs.length + 1, bandages: team.bandages });
  const title = present([progress, state.omen && OMENS[state.omen].emoji]).join(' · ');
  const lines = linesOf(state, (ally) =>
    present([losses(state, ally), isUp(ally) && ally.condition.poised && '✨']).join(''),
  );
  const panels = foes.map(([slot, foe]) => foePanel(fight, foe, slot, say));
  const moves = roundMoves(state, say);
  const isMeeting = depth === packs.length && team.round === 1;
  // The card's title, the team and each foe, with one or two lines for whom it will strike.
  const used = [
    2 + lines.length,
    heightOfMoves(moves),
    isMeeting ? PORTRAIT_LINES : 0,
    ...panels.map(({ text }) => 1 + heightOf(text)),
    ...marks.map(({ seats, isAll, pins }) => (isAll ? 1 : Math.ceil((seats.length + (pins ? 2 : 0)) / 3))),
  ];
  const room = used.reduce((left, each) => left - each, PHONE_LINES);
  const danger = warning(team, say, room < ROOM_TO_ADVISE);
  const tell = team.round === 1 ? opening : recap;
  return {
    text: present([tell(state, say, room - heightOf(danger)), danger]).join('\n'),
    panels,
    record: {
      team: { title, lines, brief: briefLabels(state, say) },
      marks,
      ...(isMeeting && { portrait: boss }),
    } satisfies RaidRecord,
    moves,
  };
}

/** The foes' introductions are English jokes, which other languages leave out. */
function opening(state: RaidState, say: Say, room: number): string {
  const { team, depth, boss, packs, taken } = state;
  const shared = taken.map(({ seat, prize }) => say('raid-took', { who: nameAt(seat), prize: prizeName(prize, say) }));
  const intros = say.language === ENGLISH ? team.foes.map(({ enemy }) => enemy.intro) : [];
  const advice = depth === packs.length ? say(`raid-boss-${boss}`) : depth === 0 && say('raid-first-fight');
  const [left, lesson] = [tellLeavers(state, say), advice && `**${advice}**`];
  return firstToFit(room, [
    [left, shared.join(' '), present(intros).join(' '), lesson],
    [left, present(intros).join(' '), lesson],
    [left, shared.join(' '), lesson],
    [left, lesson],
  ]);
}

function viewSpoils(state: RaidState, say: Say): Scene {
  const prizes = prizesOf(state);
  const held = state.team.allies.map(({ hero }) => inHand(hero));
  const lines = prizes.flatMap((prize) =>
    boonOf(prize) ? [] : `**${prizeName(prize, say)}**: ${describeWeapon(weaponOf(prize), say)}`,
  );
  // What a prize would replace, for those who have not yet had one.
  const stick = held.find(({ tier }) => tier === 0);
  if (stick && lines.length > 0)
    lines.push(
      `*${say('raid-held', { weapon: weaponName(stick.name, say), description: describeWeapon(stick, say) })}*`,
    );
  return {
    text: [recap(state, say, SPOILS_RECAP - state.team.allies.length), '', say('raid-spoils'), ...lines].join('\n'),
    record: {
      team: {
        title: say('raid-choose-spoils'),
        lines: linesOf(state, () => '').map((line, at) => ({
          ...line,
          untilChosen: weaponName(held[at]?.name ?? '', say),
        })),
      },
    } satisfies RaidRecord,
    moves: [
      ...prizes.map((prize): Move => ({
        id: `take:${prize}`,
        label: prizeName(prize, say),
        words: {
          names: boonOf(prize) ? inBoth(say, (each) => prizeName(prize, each)) : weaponNames(weaponOf(prize), say),
          verbs: ['take'],
        },
        row: 0,
      })),
      {
        id: 'rest',
        label: say('raid-rest', { amount: REST }),
        words: { phrases: ['rest', 'heal'] },
        tone: 'helpful',
        row: 0,
      },
    ],
  };
}

function prizeName(prize: Prize, say: Say): string {
  const boon = boonOf(prize);
  return boon
    ? say(`raid-boon-${boon.toLowerCase() as Lowercase<typeof boon>}`, { amount: BOONS[boon] })
    : weaponName(weaponOf(prize).name, say);
}

function linesOf({ team, phase }: RaidState, note: (ally: Raider) => string): { seat: number; text: string }[] {
  return team.allies.map((ally) => ({
    seat: ally.seat,
    text: present([
      isUp(ally) ? (phase === 'fight' && couldFall(team, ally) ? '☠️' : GUESTS[ally.guest].emoji) : '👻',
      nameAt(ally.seat),
      isUp(ally) && `❤️${ally.hero.hp}`,
      note(ally),
    ]).join(' '),
  }));
}

function losses({ team }: RaidState, { seat }: Raider): string {
  const lost = team.reports.reduce(
    (sum, report) => sum + (report.is === 'hurt' && report.seat === seat ? report.amount : 0),
    0,
  );
  return lost > 0 ? `(−${lost})` : '';
}
