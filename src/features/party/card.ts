import { ButtonStyle, type APIEmbedField } from 'discord.js';
import { controlId } from '../../discord/card/ids.js';
import {
  ACCENT,
  button,
  buttonRows,
  BUTTONS_PER_ROW,
  label,
  menuRow,
  type Button,
  type Content,
  type Row,
} from '../../discord/components.js';
import type { Card } from '../../discord/contracts.js';
import type { Scene } from '../../engine/game.js';
import { takesCommands } from '../../engine/typing/answer.js';
import type { MessageId, Say } from '../../locales/index.js';
import type { Session } from '../../storage/sessions.js';
import { shorten } from '../../text/cut.js';
import { listOf } from '../../text/list.js';
import { literal } from '../../text/shield.js';
import { isolate } from '../../text/typed.js';
import type { Member, Party } from './queries.js';
import { labelOf, proposalsOf, tally, type Verdict } from './tally.js';

const TALLY_LENGTH = 500;

/** `title` and `footer` are plain text, and the rest is markdown. */
type Lobby = { title: string; text: string; heading: string; names: string[]; footer: string };

/** Shows the lobby, or adds the members' votes and buttons to the scene. */
export function showParty(card: Card, party: Party): void {
  const { session, scene, say } = card;
  const control = (route: string, text: MessageId): Button => button(controlId(route, session), say(text));
  const takeOver = control('takeover', 'party-take-over');
  const hasVotes = !takesCommands(scene);
  if (!party.started && !scene.ending) {
    const lobby = {
      title: `${say('party-label')} · ${session.title}`,
      text: say(hasVotes ? 'party-lobby' : 'party-lobby-commands'),
      heading: say('party-members'),
      names: party.members.map((member) => nameOf(member, party)),
      footer: say(hasVotes ? 'party-lobby-footer' : 'party-lobby-commands-footer'),
    };
    card.instead = drawLobby(card, lobby, [takeOver]);
    return;
  }

  card.players = [say('party-label')];
  if (scene.verdict) card.notice ??= tellVerdict(scene.verdict as Verdict, party, say);
  if (hasVotes) card.fields.push(tallyField(party, scene, say));
  card.rows.push(...proposalRows(party, session, say));
  if (scene.ending) return void card.footnotes.push(say('footer-unranked-mode'));
  card.asking = [control('join', 'party-join'), control('leave', 'party-leave')];
  if (hasVotes) card.asking.push(control('close', 'party-close-vote'));
  card.controls.push(...card.asking, takeOver);
}

export function drawLobby({ session, say }: Card, lobby: Lobby, moreButtons: Button[] = []): Content {
  const { title, text, heading, names, footer } = lobby;
  const description = `${text}\n\n**${heading}**\n${names.join('\n') || say('party-nobody-yet')}`;
  return {
    embeds: [{ color: ACCENT, author: { name: label(title, 200) }, description, footer: { text: footer } }],
    components: buttonRows([
      button(controlId('join', session), say('party-join'), ButtonStyle.Success),
      button(controlId('begin', session), say('party-start'), ButtonStyle.Primary),
      button(controlId('leave', session), say('party-leave')),
      ...moreButtons,
    ]),
  };
}

/** Who has voted for what, and who is awaited. */
function tallyField(party: Party, scene: Scene, say: Say): APIEmbedField {
  const names = (members: Member[]): string =>
    listOf(
      say,
      members.map((member) => nameOf(member, party)),
    );
  if (scene.ending)
    return {
      name: say('party-final-members'),
      value: shorten(names(party.members), TALLY_LENGTH) || say('party-nobody'),
    };

  const waiting = party.members.filter(({ vote }) => !vote);
  const counts = tally(party);
  const last =
    waiting.length > 0 ? say('party-waiting', { names: names(waiting) }) : counts.length > 1 ? say('party-tie') : '';
  const lines = (withNames: boolean): string =>
    [
      ...counts.map(({ vote, voters }) =>
        say(withNames ? 'party-votes-named' : 'party-votes', {
          count: voters.length,
          move: isolate(literal(label(labelOf(vote, scene), 38))),
          names: names(voters),
        }),
      ),
      last,
    ]
      .join('\n')
      .trim();
  const value = lines(true).length <= TALLY_LENGTH ? lines(true) : shorten(lines(false), TALLY_LENGTH);
  return {
    name: say('party-turnout', { votes: party.members.length - waiting.length, members: party.members.length }),
    value: value || say('party-empty'),
  };
}

/** The typed answers that members have put forward, for others to second. At most one row. */
function proposalRows(party: Party, session: Session, say: Say): Row[] {
  const proposals = proposalsOf(party).map(({ key, vote }) => ({
    value: key,
    label: label(say('party-proposal', { answer: labelOf(vote, session.scene) }), 38),
  }));
  if (proposals.length > BUTTONS_PER_ROW)
    return [menuRow(controlId('second', session), say('party-proposals'), proposals)];
  return buttonRows(
    proposals.map((each) => button(controlId('second', session, each.value), each.label, ButtonStyle.Primary)),
  );
}

/** How the party came to this card. */
function tellVerdict(verdict: Verdict, party: Party, say: Say): string | undefined {
  if (verdict === 'restart') return `-# 👑 ${say('party-restarted')}`;
  if ('by' in verdict) {
    const member = party.members.find(({ id }) => id === verdict.by);
    return member && `⌨️ **${nameOf(member, party)}**`;
  }
  const { votes, members, wasTied } = verdict;
  const move = isolate(literal(label(verdict.label, 60)));
  return `-# 🗳️ ${say(wasTied ? 'party-won-tie' : 'party-won', { move, votes, members })}`;
}

function nameOf({ id, name }: Member, { hostId }: Party): string {
  return (id === hostId ? '👑 ' : '') + isolate(literal(name));
}
