// Requests overtake each other, so an older tally could land after a newer one. Changes to a message are queued instead.
import { afterEarlier, inOrder } from '../../queue.js';
import type { Content, Press } from '../components.js';
import { beforeUpdate, deferUpdate, update } from '../respond.js';

/** Called only if it is still the latest when its turn comes. */
export type Draw = () => Promise<Content> | Content;

/** The changes under way to one message. */
interface Changes {
  latest: Draw;
  edited?: Draw;
  lastPress?: Press;
  count: number;
}

const byMessage = new Map<string, Changes>();

/** Answers a press by redrawing its message, unless a later press will. It never waits for an edit, which may be rate-limited. */
export function updatePressed(interaction: Press, draw: Draw): Promise<void> {
  const key = `press ${interaction.message.id}`;
  return withChanges(interaction.message.id, draw, async (changes) => {
    changes.lastPress = interaction;
    // A reply may have changed the card while this press waited.
    const drawLatest = async (): Promise<Content> => {
      const own = await draw();
      if (changes.latest === draw) return own;
      const newer = await changes.latest();
      return { ...own, ...(newer.embeds && { files: undefined }), ...newer };
    };
    const waiting = beforeUpdate(interaction, afterEarlier(key));
    const isAnswered = await inOrder(key, async () => {
      await waiting;
      if (changes.lastPress !== interaction) return false;
      await update(interaction, await beforeUpdate(interaction, drawLatest()));
      return true;
    });
    if (!isAnswered) await deferUpdate(interaction);
  });
}

/** Edits a message until it shows the latest content, with one edit at a time. `edit` draws when it is ready to send. */
export function queueEdit(messageId: string, draw: Draw, edit: (drawLatest: Draw) => Promise<unknown>): Promise<void> {
  return withChanges(messageId, draw, (changes) =>
    inOrder(`edit ${messageId}`, async () => {
      while (changes.edited !== changes.latest) {
        let drawn: Draw | undefined;
        await edit(async () => {
          await afterEarlier(`press ${messageId}`);
          drawn = changes.latest;
          return drawn();
        });
        changes.edited = drawn;
      }
    }),
  );
}

async function withChanges(messageId: string, draw: Draw, work: (changes: Changes) => Promise<void>): Promise<void> {
  const changes = byMessage.get(messageId) ?? { latest: draw, count: 0 };
  byMessage.set(messageId, changes);
  changes.latest = draw;
  changes.count++;
  await work(changes).finally(() => --changes.count || byMessage.delete(messageId));
}
