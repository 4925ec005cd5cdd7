import { ButtonStyle, type APIEmbedField } from 'discord.js';
import { permissionNote } from '../../discord/card/draw.js';
import { controlId } from '../../discord/card/ids.js';
import { ACCENT, button, buttonRows, GOLD, type Content } from '../../discord/components.js';
import type { Bot, Card } from '../../discord/contracts.js';
import { RALLY_ID } from '../../games/rally/kind.js';
import type { Say } from '../../locales/index.js';
import type { Session } from '../../storage/sessions.js';
import { literal, toMarkdown } from '../../text/shield.js';
import { isolate } from '../../text/typed.js';
import { bestFirst } from '../scores/index.js';
import { findSittingOut, SIT_OUT_CALLS } from './mode.js';
import { listCallers, type Caller } from './queries.js';
import { takesPlainCalls } from './setting.js';

const CALLS_PER_ROW = 4;
const MOST_NAMED = 8;

/** The saved scene, with who is playing and the server's record. The calls all look alike, and keep their places. */
export async function drawRally({ session, surface, say }: Card, bot: Bot): Promise<Content> {
  const { ending, heading, text, status = '', moves } = session.scene;
  const callers = await listCallers(bot.db, session.id);
  const news = [toMarkdown(status), ...tellWho(session, callers, say)].filter(Boolean).join('\n');
  const howToType = takesPlainCalls(bot, session.place, session.occasion) ? 'rally-type' : 'rally-reply';
  const footer = [
    await tellRecord(bot, session, say),
    !ending && (surface.replies ? say(howToType) : permissionNote(surface, say)),
  ];
  const buttons = ending
    ? [button(controlId('rally-again', session), say('card-play-again'), ButtonStyle.Success)]
    : moves.map(({ label }, index) => button(controlId('move', session, index), label, ButtonStyle.Primary));
  return {
    embeds: [
      {
        color: ending ? GOLD : ACCENT,
        author: { name: `🏓 ${say('rally-title')}` },
        title: ending ? `🏁 ${ending.name}` : heading,
        description: `${toMarkdown(text)}\n\n${news}`.trim(),
        fields: ending ? callersField(callers, say) : [],
        footer: { text: footer.filter(Boolean).join(' · ') },
      },
    ],
    components: buttonRows(buttons, CALLS_PER_ROW),
  };
}

function tellWho(session: Session, callers: Caller[], say: Say): (string | undefined)[] {
  const last = callers.find(({ lastTurn }) => lastTurn === session.turn);
  if (session.scene.ending) return [last && say('rally-ended-by', { name: nameOf(last), count: SIT_OUT_CALLS })];
  const out = findSittingOut(session, callers);
  return [
    last && say('rally-last-caller', { name: nameOf(last) }),
    out && say('rally-sitting-out', { name: nameOf(out), number: SIT_OUT_CALLS }),
  ];
}

async function tellRecord({ db }: Bot, { place, seedChosen, scene, updatedAt }: Session, say: Say): Promise<string> {
  if (seedChosen) return say('rally-own-rules');
  const record = await bestFirst(db, { place, board: RALLY_ID }).select('achieved_at').limit(1).executeTakeFirst();
  if (!record) return say('rally-no-record');
  const isNew = scene.ending && record.score === scene.score && record.achieved_at === updatedAt;
  return isNew ? say('rally-new-record') : say('rally-record', { count: record.score });
}

function callersField(callers: Caller[], say: Say): APIEmbedField[] {
  const lines = callers.filter(({ calls }) => calls > 0).map((caller) => `**${caller.calls}** ${nameOf(caller)}`);
  const more = lines.length > MOST_NAMED ? [say('rally-more-callers', { count: lines.length - MOST_NAMED })] : [];
  const value = [...lines.slice(0, MOST_NAMED), ...more].join('\n');
  return value ? [{ name: say('rally-callers'), value }] : [];
}

function nameOf({ name }: Caller): string {
  return isolate(literal(name));
}
