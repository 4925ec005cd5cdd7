// The ways to play besides choosing a story, as /help and the picker show them.
import type { APIEmbedField } from 'discord.js';
import { button, buttonRows, type Button, type Row } from '../../discord/components.js';
import type { Bot, Offer } from '../../discord/contracts.js';
import type { Say } from '../../locales/index.js';

const COMPANIES = ['alone', 'together'] as const;

/** The whole custom id of a button that does what a bare `/adventure` does. */
export const PICKER_ROUTE = 'picker';

/** Those that this place has not hidden. */
export function listOffers({ features, servers }: Bot, place: string): Offer[] {
  return features.flatMap(({ offer }) => (offer && !servers.isHidden(place, offer.start?.storyId ?? '') ? offer : []));
}

export function offerFields(offers: Offer[], say: Say): APIEmbedField[] {
  return COMPANIES.flatMap((company) => {
    const lines = offers.flatMap((offer) => (offer.company === company ? say(offer.blurb) : []));
    return lines.length > 0 ? { name: say(`ways-${company}`), value: lines.join('\n') } : [];
  });
}

/** A row for playing alone, which begins with `first`, and one for playing together. */
export function offerRows(offers: Offer[], say: Say, first: Button[] = []): Row[] {
  const [alone = [], together = []] = COMPANIES.map((wanted) =>
    offers.flatMap(({ company, start }) => (start && company === wanted ? button(start.route, say(start.label)) : [])),
  );
  return [...buttonRows([...first, ...alone]), ...buttonRows(together)];
}
