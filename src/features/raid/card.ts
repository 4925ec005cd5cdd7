import { controlId } from '../../discord/card/ids.js';
import { button } from '../../discord/components.js';
import type { Card } from '../../discord/contracts.js';
import type { Panel, Scene } from '../../engine/game.js';
import { raidRecord } from '../../games/raid/view.js';
import { shorten } from '../../text/cut.js';
import { literal } from '../../text/shield.js';
import { isolate } from '../../text/typed.js';
import { drawLobby, type Member, type Party } from '../party/index.js';
import { choiceOf, isGathering, ROUND_MS, TEAM_SIZE } from './mode.js';
import { labelFor, seatMark, shortNames, withNames } from './seats.js';

const PHONE_LINE = 38;
const SHORTEST_CHOICE = 11;
const ARROW = ' › ';

/** Shows the lobby, or the scene with its members' names in it and a last panel of what each has chosen. */
export function showTeam(card: Card, party: Party): void {
  const { session, say } = card;
  const { members } = party;
  if (isGathering(session, party)) {
    card.instead = drawLobby(card, {
      title: say('team-title'),
      text: say('team-lobby', TEAM_SIZE),
      heading: say('team-members', { count: members.length, max: TEAM_SIZE.max }),
      names: members.map(({ name }) => isolate(literal(name))),
      footer: say('team-lobby-footer', { seconds: ROUND_MS / 1000 }),
    });
    return;
  }

  const { team } = raidRecord(card.scene);
  const lines = team?.lines.length ? team.lines : members.map(({ seat }) => ({ seat, text: seatMark(seat) }));
  const named = withNames({ ...card.scene, record: { team: team && { ...team, lines } } }, shortNames(members), say);
  card.scene = { ...named, panels: [...(named.panels ?? []), ...choicesPanel(named, members)] };
  card.hidesSeed = true;
  if (card.scene.ending) return;
  // The card has no line to spare once the raid has set off.
  if (session.depth > 0) card.footnotes = [];
  card.controls.push(
    button(controlId('goon', session), say('team-go-on')),
    ...(session.depth === 0 ? [button(controlId('join', session), say('party-join'))] : []),
    button(controlId('leave', session), say('party-leave')),
  );
}

function choicesPanel(scene: Scene, members: Member[]): Panel[] {
  const { team } = raidRecord(scene);
  const lines = (team?.lines ?? []).flatMap(({ seat, text }) => {
    const member = members.find((each) => each.seat === seat);
    if (!member) return [];
    const move = scene.moves.find(({ id }) => id === choiceOf(member));
    // A choice is cut to fit its line, so that the card does not grow while others are about to press it.
    const room = Math.max(SHORTEST_CHOICE, PHONE_LINE - text.length - ARROW.length);
    return move ? text + ARROW + shorten(labelFor(seat, move), room) : `${text} ⏳`;
  });
  return team && lines.length > 0 ? [{ title: team.title, text: lines.join('\n') }] : [];
}
