import { controlId } from '../../discord/card/ids.js';
import { onCard } from '../../discord/card/presses.js';
import { button, type Press } from '../../discord/components.js';
import type { Bot, Feature } from '../../discord/contracts.js';
import { sendFile } from '../../discord/files.js';
import { transcriptOf } from '../../games/parser/kind.js';
import type { Session } from '../../storage/sessions.js';

/** What a parser game's card has in every mode: Transcript. */
export const parser: Feature = {
  routes: { transcript: { isHeavy: true, handle: onCard('look', { ifAllowed: sendTranscript }) } },
  async editCard({ session, scene, controls, footnotes, say }, { catalog }) {
    // Only a last card needs its edition looked up.
    const isParser = scene.ending
      ? typeof scene.record === 'string' && (await catalog.edition(session.editionHash)).kind === 'parser'
      : scene.question?.kind === 'command';
    if (!isParser) return;
    controls.push(button(controlId('transcript', session), say('parser-transcript')));
    // Quitting is no new ending, and the game does keep a score, though no board takes it.
    if (scene.ending) footnotes.length = 0;
  },
};

function sendTranscript(interaction: Press, _: Bot, { state, scene }: Session): Promise<void> {
  return sendFile(interaction, 'transcript.txt', async () => new TextEncoder().encode(transcriptOf(state, scene)));
}
