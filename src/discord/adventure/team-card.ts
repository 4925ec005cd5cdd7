import { ButtonStyle } from 'discord.js';
import type { Panel, Scene } from '../../engine/game.js';
import type { Say } from '../../locales/index.js';
import type { PartySession } from '../../sessions/modes/party.js';
import { choiceOf, ROUND_MS, TEAM_SIZE } from '../../sessions/modes/team.js';
import { labelFor, seatMark, shortNames, withNames } from '../../sessions/seats.js';
import type { Member } from '../../storage/parties.js';
import { shorten } from '../../text/cut.js';
import { literal } from '../../text/shield.js';
import { isolate } from '../../text/typed.js';
import { ACCENT, button, buttonRows, type Button } from '../components.js';
import type { Content } from '../respond.js';
import { controlId } from './ids.js';

const PHONE_LINE = 38;
const SHORTEST_CHOICE = 11;
const ARROW = ' › ';

export function drawTeamLobby(session: PartySession, say: Say): Content {
  const { members } = session.party;
  const description = [
    say('team-lobby', TEAM_SIZE),
    '',
    `**${say('team-members', { count: members.length, max: TEAM_SIZE.max })}**`,
    members.map(({ name }) => isolate(literal(name))).join('\n') || say('party-nobody-yet'),
  ].join('\n');
  const footer = { text: say('team-lobby-footer', { seconds: ROUND_MS / 1000 }) };
  return {
    embeds: [{ color: ACCENT, author: { name: say('team-title') }, description, footer }],
    components: buttonRows([
      button(controlId('join', session), say('party-join'), ButtonStyle.Success),
      button(controlId('begin', session), say('party-start'), ButtonStyle.Primary),
      button(controlId('leave', session), say('party-leave')),
    ]),
  };
}

export function teamButtons(session: PartySession, say: Say): Button[] {
  return [
    button(controlId('goon', session), say('team-go-on')),
    ...(session.depth === 0 ? [button(controlId('join', session), say('party-join'))] : []),
    button(controlId('leave', session), say('party-leave')),
  ];
}

/** The scene with its members' names in it, and a last panel of what each has chosen. */
export function teamScene({ scene, party: { members } }: Pick<PartySession, 'scene' | 'party'>, say: Say): Scene {
  const { team } = scene;
  const lines = team?.lines.length ? team.lines : members.map(({ seat }) => ({ seat, text: seatMark(seat) }));
  const named = withNames({ ...scene, team: team && { ...team, lines } }, shortNames(members), say);
  return { ...named, panels: [...(named.panels ?? []), ...choicesPanel(named, members)] };
}

function choicesPanel({ team, moves }: Scene, members: Member[]): Panel[] {
  const lines = (team?.lines ?? []).flatMap(({ seat, text }) => {
    const member = members.find((each) => each.seat === seat);
    if (!member) return [];
    const move = moves.find(({ id }) => id === choiceOf(member));
    // A choice is cut to fit its line, so that the card does not grow under the others' thumbs.
    const room = Math.max(SHORTEST_CHOICE, PHONE_LINE - text.length - ARROW.length);
    return move ? text + ARROW + shorten(labelFor(seat, move), room) : `${text} ⏳`;
  });
  return team && lines.length > 0 ? [{ title: team.title, text: lines.join('\n') }] : [];
}
