import { controlId } from '../../discord/card/ids.js';
import { button } from '../../discord/components.js';
import type { Card } from '../../discord/contracts.js';
import type { Panel, Scene } from '../../engine/game.js';
import { omenAt } from '../../games/raid/omens.js';
import { describeOmen, difficultyName, raidRecord } from '../../games/raid/view.js';
import type { Say } from '../../locales/index.js';
import { listOf } from '../../text/list.js';
import { shorten } from '../../text/cut.js';
import { literal } from '../../text/shield.js';
import { isolate } from '../../text/typed.js';
import { drawLobby, type Member, type Party } from '../party/index.js';
import { choiceOf, isGathering, ROUND_MS, TEAM_SIZE } from './mode.js';
import { isForLeaver, labelFor, leaverName, seatMark, shortNames, withNames } from './seats.js';

// One less than a phone's width, since ✨ is two letters wide.
const PHONE_LINE = 36;
const SHORTEST_CHOICE = 9;
const ARROW = ' › ';

/** Shows the lobby, or the scene with its members' names in it and a last panel of what each has chosen. */
export function showTeam(card: Card, party: Party): void {
  const { session, say } = card;
  const { members } = party;
  const terms = say('team-terms', {
    difficulty: difficultyName(session.scene.level, say),
    omen: describeOmen(omenAt(session.updatedAt), say),
  });
  if (isGathering(session, party)) {
    card.instead = drawLobby(card, {
      title: say('team-title'),
      text: `${say('team-lobby', TEAM_SIZE)}\n\n${terms}`,
      heading: say('team-members', { count: members.length, max: TEAM_SIZE.max }),
      names: members.map(({ name }) => isolate(literal(name))),
      footer: say('team-lobby-footer', { seconds: ROUND_MS / 1000 }),
    });
    return;
  }

  const scene = forMembers(card.scene, members, say);
  if (session.depth === 0) scene.text += `\n\n${terms}`;
  const named = withNames(scene, shortNames(members), say);
  card.scene = { ...named, panels: [...(named.panels ?? []), ...choicesPanel(scene, named, members, say)] };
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

/** The scene for those who are still there: a leaver can be neither helped nor struck. */
function forMembers(scene: Scene, members: Member[], say: Say): Scene {
  const record = raidRecord(scene);
  const { team, marks = [] } = record;
  const lines = team?.lines.length ? team.lines : members.map(({ seat }) => ({ seat, text: seatMark(seat) }));
  const panels = (scene.panels ?? []).map((panel, at) => {
    const { seats = [], isAll, pins } = marks[at] ?? {};
    const targets = seats.filter((seat) => members.some((member) => member.seat === seat));
    if (targets.length === 0) return panel;
    const whom = isAll ? say('raid-everyone') : listOf(say, targets.map(seatMark));
    const text = panel.text.split('\n').toSpliced(1, 0, `🎯 ${say(pins ? 'raid-pins' : 'raid-marks', { whom })}`);
    return { ...panel, text: text.join('\n') };
  });
  const moves = scene.moves.map((move) => (isForLeaver(move, members) ? { ...move, disabled: true } : move));
  return { ...scene, panels, moves, record: { ...record, team: team && { ...team, lines } } };
}

function choicesPanel(scene: Scene, named: Scene, members: Member[], say: Say): Panel[] {
  const { team } = raidRecord(named);
  const lines = (team?.lines ?? []).map(({ seat, text, untilChosen }) => {
    const member = members.find((each) => each.seat === seat);
    if (!member) return `🚪 ${say('raid-left', { who: leaverName(scene, seat, say) })}`;
    const chosen = choiceOf(member, scene, members);
    const move = named.moves.find(({ id }) => id === chosen?.id);
    if (!move) return `${text}${untilChosen ? ` · ${untilChosen}` : ''} ⏳`;
    // A choice is cut to fit its line, so that the card does not grow while others are about to press it.
    const room = Math.max(SHORTEST_CHOICE, PHONE_LINE - text.length - ARROW.length);
    return text + ARROW + shorten(labelFor(seat, { ...move, label: team?.brief?.[move.id] ?? move.label }), room);
  });
  return team && lines.length > 0 ? [{ title: team.title, text: lines.join('\n') }] : [];
}
