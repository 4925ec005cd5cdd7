import { controlId } from '../../discord/card/ids.js';
import { onCard } from '../../discord/card/presses.js';
import { button, type Press } from '../../discord/components.js';
import type { Bot, Feature } from '../../discord/contracts.js';
import { sendFile } from '../../discord/files.js';
import { refuseButton } from '../../discord/respond.js';
import { takesCommands } from '../../engine/typing/answer.js';
import { transcriptOf } from '../../games/parser/kind.js';
import type { Session } from '../../storage/sessions.js';

/** What a parser game's card has in every mode: Transcript. */
export const parser: Feature = {
  routes: { transcript: { isHeavy: true, handle: onCard('look', { ifAllowed: sendTranscript }) } },
  async editCard({ session, controls, footnotes, say }, bot) {
    if (!(await isParserGame(bot, session))) return;
    controls.push(button(controlId('transcript', session), say('parser-transcript')));
    // Quitting is no new ending, and the game does keep a score, though no board takes it.
    if (session.scene.ending) footnotes.length = 0;
  },
};

/** Only a last card needs its edition looked up. */
async function isParserGame({ catalog }: Bot, { scene, editionHash }: Session): Promise<boolean> {
  if (!scene.ending) return takesCommands(scene);
  return typeof scene.record === 'string' && (await catalog.edition(editionHash)).kind === 'parser';
}

async function sendTranscript(interaction: Press, bot: Bot, session: Session): Promise<void> {
  if (!(await isParserGame(bot, session))) return refuseButton(interaction);
  const bytes = new TextEncoder().encode(transcriptOf(session.state, session.scene));
  await sendFile(interaction, 'transcript.txt', async () => bytes);
}
