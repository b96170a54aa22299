import { escape, fields, quotedMessage } from './fields';
import { levels, records, wrappers } from './records';
import { reports } from './reports';
import { ansi, include, line, scope, severities, type Rule } from './rules';
import { testDetails, testOutput } from './tests';

const group = (...patterns: Rule[]): Rule => ({ patterns });

export const grammar = {
  information_for_contributors: ['Made from scripts/grammar by `npm run grammar`. Do not edit.'],
  name: 'Prowlog',
  scopeName: 'text.prowlog',
  patterns: [{ begin: '^(?=.)', end: '$', patterns: include('record') }],
  repository: {
    // The first rule that matches wins.
    record: group(...wrappers, ...records, ...testOutput, ...levels, ...reports, line('(?=.)', [], 'info-fields')),
    ansi: { match: `${ansi}++`, name: scope.ansi },
    escape,
    'test-details': group(...testDetails),
    ...Object.fromEntries(
      severities.flatMap((severity) => [
        [`${severity}-fields`, group(...fields(severity))],
        [`${severity}-message`, group(quotedMessage, ...include(`${severity}-fields`))],
      ]),
    ),
  },
};
