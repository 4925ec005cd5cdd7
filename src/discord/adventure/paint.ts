import type { Press } from '../command.js';
import { beforeUpdate, deferUpdate, update, type Content } from '../respond.js';

/** Called only if its picture is still the latest when there is a chance to send it. */
export type Draw = () => Promise<Content> | Content;

/** The changes under way to one message. Requests overtake each other, so an older tally could land after a newer. */
interface Easel {
  latest: Draw;
  lastPress?: Press;
  answering?: Promise<void> | undefined;
  editing?: Promise<void> | undefined;
  painters: number;
}

const easels = new Map<string, Easel>();

/** Answers a press by redrawing its card, unless a later press will. It never waits for an edit, which may be rate-limited. */
export function paintByPress(interaction: Press, draw: Draw): Promise<void> {
  return atEasel(interaction.message.id, draw, async (easel) => {
    easel.lastPress = interaction;
    while (easel.answering && easel.lastPress === interaction)
      await beforeUpdate(interaction, settled(easel.answering));
    if (easel.lastPress !== interaction) return deferUpdate(interaction);

    // A reply may have changed the card while this press waited.
    const latest = async (): Promise<Content> => {
      const own = await draw();
      if (easel.latest === draw) return own;
      const newer = await easel.latest();
      return { ...own, ...(newer.embeds && { files: undefined }), ...newer };
    };
    const answer = async (): Promise<void> => update(interaction, await beforeUpdate(interaction, latest()));
    await (easel.answering = answer().finally(() => (easel.answering = undefined)));
  });
}

/** Edits a card until it shows the latest picture, with one edit at a time. */
export function paintByEdit(
  messageId: string,
  draw: Draw,
  edit: (content: Content) => Promise<unknown>,
): Promise<void> {
  return atEasel(messageId, draw, (easel) => (easel.editing ??= editToLatest(easel, edit)));
}

async function editToLatest(easel: Easel, edit: (content: Content) => Promise<unknown>): Promise<void> {
  try {
    for (let sent: Draw | undefined; sent !== easel.latest;) {
      // Once at least, so that the caller has noted this work before it can end.
      do await settled(easel.answering);
      while (easel.answering);
      sent = easel.latest;
      await edit(await sent());
    }
  } finally {
    easel.editing = undefined;
  }
}

async function atEasel(messageId: string, draw: Draw, work: (easel: Easel) => Promise<void>): Promise<void> {
  const easel = easels.get(messageId) ?? { latest: draw, painters: 0 };
  easels.set(messageId, easel);
  easel.latest = draw;
  easel.painters++;
  try {
    await work(easel);
  } finally {
    if (--easel.painters === 0) easels.delete(messageId);
  }
}

function settled(request: Promise<void> | undefined): Promise<unknown> {
  return Promise.allSettled([request]);
}
