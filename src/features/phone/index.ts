// Keeps the Manor's cards to a phone's screen. It edits a card after the features that add to it.
import { controlId } from '../../discord/card/ids.js';
import { layOut } from '../../discord/card/layout.js';
import { onCard } from '../../discord/card/presses.js';
import { showCard } from '../../discord/card/show.js';
import { ACCENT, button, type Press } from '../../discord/components.js';
import type { Bot, Card, Feature } from '../../discord/contracts.js';
import { replyPrivately } from '../../discord/respond.js';
import type { Ending, Panel, Scene } from '../../engine/game.js';
import { MANOR_ID, manorRecord } from '../../games/manor/index.js';
import type { Session } from '../../storage/sessions.js';
import { EMBED_WIDTH, SCREEN } from '../../text/phone.js';
import { toMarkdown } from '../../text/shield.js';
import { heightOf } from './height.js';

export { heightOf };

/** The heights of a page of the guest book and of a portrait, as shares of their widths. */
const [PAGE, PORTRAIT] = [168 / 320, 72 / 320];

export const phone: Feature = {
  routes: { reference: onCard('look', { ifAllowed: showReference }) },
  editCard(card) {
    if (card.session.storyId !== MANOR_ID || card.instead) return;
    const picture = EMBED_WIDTH * (card.slowPicture ? PAGE : card.picture ? PORTRAIT : 0);
    const { isPrivate, title } = card.session;
    const measure = (version: Card): number => heightOf(layOut(version, title), { isPrivate, picture });
    let height = measure(card);
    if (height <= SCREEN) return;
    for (const cut of cutsFor(card)) {
      const shorter = { ...card, ...cut(card) };
      const left = measure(shorter);
      if (left < height) Object.assign(card, shorter);
      height = Math.min(height, left);
      if (height <= SCREEN) return;
    }
  },
};

type Cut = (card: Card) => Partial<Card>;

/** The ways to shorten a card, the mildest first. None loses a figure that its player needs to choose. */
function cutsFor({ session, scene, surface, controls, isShared }: Card): Cut[] {
  const { heading, text, status = '', panels = [], score, question, ending } = scene;
  const { asides = [], brief = {}, isReference } = manorRecord(scene);
  const edit =
    (change: Partial<Scene>, parts: Partial<Card> = {}): Cut =>
    (card) => ({ ...parts, scene: { ...card.scene, ...change } });
  const linesBut = (dropped: number[]): string[] =>
    text.split('\n').filter((line, at) => line !== '' && !dropped.includes(at));
  // The layout puts a blank line before a status. A question's prompt has to stay between the two.
  const closeUp = (lines: string[]): Cut =>
    edit(question ? { text: lines.join('\n') } : { text: [...lines, status].join('\n'), status: '' });
  const putAway = (first: number): Cut => {
    const titles = panels.slice(first, first + 2).map(({ title }) => title);
    const more = button(controlId('reference', session, first), `${titles.join(', ')}…`);
    return edit({ panels: panels.slice(0, first) }, { controls: [more, ...controls] });
  };
  // Only beside another panel, since the layout gives a last card with none a field for its score.
  const [result, ...others] = panels;
  const foldResult = (end: Ending, { text: facts }: Panel): Cut =>
    edit({
      ending: { ...end, name: `${end.name} · ${score} pts` },
      text: [...linesBut([]), facts, status].join('\n'),
      status: '',
      panels: others,
    });
  // Such a footer has only the score and the hint about replies.
  const hasPlainFooter = !ending && !isShared && surface.missing.length === 0;

  return [
    edit({ text: linesBut([]).join('\n') }),
    closeUp(linesBut([])),
    edit({ moves: scene.moves.map((move) => ({ ...move, label: brief[move.id] ?? move.label })) }),
    ...(isReference ? [...panels.keys()].slice(1).toReversed().map(putAway) : []),
    ...(ending && result && others.length > 0 ? [foldResult(ending, result)] : []),
    ...(hasPlainFooter ? [edit(score ? { heading: `${heading} · ${score} pts` } : {}, { footnotes: [] })] : []),
    ...asides.map((_, at) => closeUp(linesBut(asides.slice(0, at + 1)))),
  ];
}

async function showReference(interaction: Press, bot: Bot, session: Session, first: string): Promise<void> {
  const { scene } = session;
  const panels = manorRecord(scene).isReference ? (scene.panels?.slice(Number(first)) ?? []) : [];
  if (panels.length === 0) return showCard(interaction, bot, session);
  const fields = panels.map(({ title, text }) => ({ name: title, value: toMarkdown(text) }));
  await replyPrivately(interaction, { embeds: [{ color: ACCENT, fields }] });
}
