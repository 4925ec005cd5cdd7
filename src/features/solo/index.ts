import { openAndPlace } from '../../discord/card/open.js';
import { selected } from '../../discord/components.js';
import type { Feature } from '../../discord/contracts.js';
import { addStanding, storyBoard } from '../scores/index.js';
import { soloMode } from './mode.js';
import { PICKER_ROUTE } from './offers.js';
import { readOpenId } from './open-id.js';
import { showPicker } from './picker.js';

export { oneAttempt } from './mode.js';

/** `/adventure`: choosing a story, and playing it alone. */
export const solo: Feature = {
  modes: { solo: soloMode },
  routes: {
    [PICKER_ROUTE]: (interaction, _, bot) => showPicker(interaction, bot, { mode: 'solo' }),
    open(interaction, args, bot) {
      const options = readOpenId(args);
      return openAndPlace(interaction, bot, { ...options, storyId: selected(interaction) ?? options.storyId });
    },
  },
  async editCard(card, bot) {
    const { mode, storyId, scene } = card.session;
    if (mode === 'solo') await addStanding(card, bot, storyBoard(storyId, scene.season));
  },
};
