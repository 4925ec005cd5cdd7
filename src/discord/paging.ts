import { button, type Button, type Content, type Press } from './components.js';
import { beforeReply, beforeUpdate, replyPrivately, update } from './respond.js';

export function pageButton(id: string, text: string, isEnabled: boolean): Button {
  return { ...button(id, text), disabled: !isEnabled };
}

/**
 * Turns the page for whoever ran the command, and gives anyone else a private copy of their own.
 * So a shared card stays in the language of whoever started it, and each copy is in its reader's.
 * `draw` gives a string to refuse.
 */
export async function turnPage(
  interaction: Press,
  ownerId: string | undefined,
  draw: (isCopy: boolean) => Promise<Content | string>,
): Promise<void> {
  const isCopy = interaction.user.id !== ownerId;
  const page = await (isCopy
    ? beforeReply(interaction, draw(true), { isPrivate: true })
    : beforeUpdate(interaction, draw(false)));
  if (isCopy || typeof page === 'string') await replyPrivately(interaction, page);
  else await update(interaction, page, { keepFiles: true });
}
