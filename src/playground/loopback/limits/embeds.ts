import * as z from 'zod';
import { text, totalLength } from './fields.js';

const MAX_TOTAL_LENGTH = 6000;

const trimmed = (min: number, max: number): z.ZodType<string> => z.string().trim().pipe(text(min, max));
const link = text(1, 2048).regex(/^(https?|attachment):\/\//, 'Not a well formed URL.');
const picture = z.object({ url: link });

const embed = z.strictObject({
  type: z.literal('rich').default('rich'),
  title: trimmed(0, 256).optional(),
  description: trimmed(0, 4096).optional(),
  url: link.optional(),
  timestamp: z.iso.datetime({ offset: true }).optional(),
  color: z.int().min(0).max(0xffffff).optional(),
  footer: z.strictObject({ text: trimmed(0, 2048), icon_url: link.optional() }).optional(),
  author: z.strictObject({ name: trimmed(0, 256), url: link.optional(), icon_url: link.optional() }).optional(),
  image: picture.optional(),
  thumbnail: picture.optional(),
  fields: z
    .array(z.strictObject({ name: trimmed(0, 256), value: trimmed(0, 1024), inline: z.boolean().optional() }))
    .max(25)
    .optional(),
});

export type Embed = z.infer<typeof embed>;

function textsOf({ title, description, footer, author, fields = [] }: Embed): (string | undefined)[] {
  return [title, description, footer?.text, author?.name, ...fields.flatMap(({ name, value }) => [name, value])];
}

export const embeds = z
  .array(embed.refine((one) => one.image ?? one.thumbnail ?? textsOf(one).some(Boolean), 'An embed cannot be empty.'))
  .max(10)
  .refine(
    (all) => totalLength(all.flatMap(textsOf)) <= MAX_TOTAL_LENGTH,
    `Embed size exceeds maximum size of ${MAX_TOTAL_LENGTH}`,
  );
