// What a tool for agents is. `prowlog mcp` and the editor's `languageModelTools` both serve the same ones.
import * as z from 'zod/mini';
import { UserError, type Baseline, type Prowlog, type Run } from '../facade';
import type { Reply } from './reply';

/** What a tool may ask of the program that serves it. */
export interface Host {
  readonly prowlog: Prowlog;
  open(location: string): Promise<Run>;
  /** The passing run that the user has compared a run with, if any. */
  baselineOf(run: Run): Baseline | undefined;
  readonly signal: AbortSignal | undefined;
}

export const described = <T extends z.ZodMiniType>(schema: T, description: string) =>
  schema.check(z.describe(description));

export const optionalText = (description: string) => described(z.optional(z.string()), description);

export const optionalCount = (description: string, most = 1_000_000) =>
  described(z.optional(z.int().check(z.minimum(0), z.maximum(most))), description);

const COMMON = {
  run: described(z.string(), 'The run: the path of a folder of artifacts, an archive or a log, or a Prow URL.'),
  offset: optionalCount('Where to go on, as the end of an earlier answer says.'),
};

type Input<Shape extends z.core.$ZodLooseShape> = z.infer<z.ZodMiniObject<Shape & typeof COMMON>>;

/** What a call would download: runs by their URLs, and the earlier runs of a run's job. */
export interface Needs {
  readonly runs?: readonly string[];
  readonly earlierRunsOf?: string;
}

interface Definition<Shape extends z.core.$ZodLooseShape> {
  readonly name: string;
  readonly title: string;
  /** For the model that chooses among the tools. */
  readonly description: string;
  readonly input: Shape;
  /** By default, the run alone. */
  needs?(input: Input<Shape>): Needs;
  answer(input: Input<Shape>, host: Host): Promise<Reply>;
}

export interface Tool {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  readonly inputSchema: Record<string, unknown>;
  /** Checks the input, which a model wrote. */
  prepare(input: unknown): { readonly needs: Needs; readonly offset: number; answer(host: Host): Promise<Reply> };
}

export function defineTool<Shape extends z.core.$ZodLooseShape>(definition: Definition<Shape>): Tool {
  const { name, title, description } = definition;
  const schema = z.strictObject({ run: COMMON.run, ...definition.input, offset: COMMON.offset });
  const inputSchema: Record<string, unknown> = { ...z.toJSONSchema(schema, { target: 'draft-7' }) };
  delete inputSchema['$schema'];
  return {
    ...{ name, title, description, inputSchema },
    prepare(written) {
      const parsed = schema.safeParse(written);
      if (!parsed.success) {
        const faults = parsed.error.issues.map((issue) =>
          'keys' in issue ? issue.keys.join(', ') : issue.path.join('.'),
        );
        throw new UserError(`The input does not fit the tool's schema, at: ${faults.join(', ')}.`);
      }
      const input = parsed.data as Input<Shape> & z.infer<z.ZodMiniObject<typeof COMMON>>;
      return {
        needs: definition.needs?.(input) ?? { runs: [input.run] },
        offset: input.offset ?? 0,
        answer: (host) => definition.answer(input, host),
      };
    },
  };
}
