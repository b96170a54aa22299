import * as z from 'zod/mini';
import { FAULT_TAGS, ROLES, TAGS, type Tag } from './signature';

const text = z.string().check(z.minLength(1));
const described = <T extends z.ZodMiniType>(schema: T, description: string) => schema.check(z.describe(description));
const optional = <T extends z.ZodMiniType>(schema: T, description: string) =>
  described(z.optional(schema), description);

const blamesOneAtMost = (tags: readonly Tag[]) => FAULT_TAGS.filter((tag) => tags.includes(tag)).length <= 1;

export const definitionSchema = z.strictObject({
  id: described(
    z.string().check(z.regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'Use lower-case words joined by hyphens.')),
    "Stable, in kebab case. It is the diagnostic's code.",
  ),
  role: described(z.enum(ROLES), 'A cause, a symptom of an earlier failure, or harmless noise.'),
  title: described(text, 'One line, shown in Problems. {name} stands for a named capture.'),
  pattern: described(
    z.union([text, z.array(text).check(z.minLength(1))]),
    'A regular expression, or a list of them, with a literal of at least 7 plain characters.',
  ),
  ignoreCase: optional(z.boolean(), 'Applies to pattern and unless.'),
  unless: optional(text, 'A record in which this expression occurs does not match.'),
  files: optional(text, "An expression that the file's path in the run must match."),
  subject: optional(text, 'The capture that tells findings apart.'),
  broad: optional(z.boolean(), 'A fallback, which leads only where nothing specific matches.'),
  transient: optional(z.boolean(), 'Routine at start-up, and a fault only when it lasts.'),
  tags: optional(
    z.array(z.enum(TAGS)).check(z.refine(blamesOneAtMost, `Use at most one of ${FAULT_TAGS.join(', ')}.`)),
    'What the message shows, such as that its program is exiting, and whose fault it looks like.',
  ),
  over: optional(z.array(text), 'Ids of the signatures that this one leads over.'),
  explanation: described(text, 'What the message means.'),
  causes: optional(z.array(text), 'Likely causes.'),
  next: optional(text, 'What to look at next.'),
  look: optional(z.array(text), 'Globs of files in the run that are worth opening next.'),
  source: optional(text, 'Where the wording comes from.'),
  samples: optional(
    z.strictObject({
      match: optional(z.array(text), 'Log text that the signature must match.'),
      ignore: optional(z.array(text), 'Near misses that it must not match.'),
    }),
    'Examples, checked when the file is loaded.',
  ),
});

export type Definition = z.infer<typeof definitionSchema>;

/** The outline of a signature file. Entries are checked one by one, so that a mistake spoils only its own. */
export const fileSchema = <T extends z.ZodMiniType>(entry: T) =>
  z.strictObject({
    format: optional(z.literal(1), 'The version of this file format.'),
    area: optional(text, 'A heading for these signatures.'),
    signatures: described(z.nullable(z.array(entry)), 'The signatures.'),
  });

export const jsonSchema = () => z.toJSONSchema(fileSchema(definitionSchema), { target: 'draft-7' });
