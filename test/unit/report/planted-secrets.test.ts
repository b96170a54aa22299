import assert from 'node:assert/strict';
import fc from 'fast-check';
import { issueReportOf, maskSecrets, whyOf } from '../../../server/src/facade';
import { open } from '../../support/open';

const base64 = (text) => Buffer.from(text).toString('base64');
const bytes = (text) => [...Buffer.from(text)];
const xmlEscaped = (text) => text.replace(/[&<>"'\n]/g, (character) => `&#${character.charCodeAt(0)};`);

/** Each gives a text, and the secret as it is spelled there. `s` is the secret and `n` a name that marks one. */
const PLANTINGS = [
  (s, n) => [`export ${n.toUpperCase()}=${s}`],
  (s, n) => [`run --${n.replace('_', '-')} ${s} --verbose`],
  (s, n) => [JSON.stringify({ user: 'a', [n]: s })],
  (s, n) => [JSON.stringify({ args: [`--${n}`, s, '--v=2'] }, null, 2)],
  (s, n) => [`args:\n  - --${n}\n  - ${s}\n  - --v=2`],
  (s, n) => [`env:\n- name: ${n.toUpperCase()}\n  value: ${s}`],
  (s, n) => [`config:\n  ${n}: |\n    ${s}\n  port: 1`],
  (s, n) => [`<${n}>${s}</${n}>`],
  (s, n) => [`{'${n}': b'${s}'}`],
  (s, n) => [`https://host/login?${n}=${s}&next=1`],
  (s, n) => [`map[${n}:[${bytes(s).join(' ')}]]`, bytes(s).slice(1, 4).join(' ')],
  (s) => [`apiVersion: v1\ndata:\n  conf: ${base64(s)}\nkind: Secret`, base64(s)],
  (s) => [`kind: Secret\nstringData:\n  conf: ${s}\ntype: Opaque`],
  (s) => [JSON.stringify({ kind: 'Secret', data: { a: 'YQ==', conf: base64(s) } }), base64(s)],
  (s) => [JSON.stringify({ stringData: { a: 'b', conf: s } }, null, 2)],
  (s) => [JSON.stringify([{ op: 'add', path: '/data/conf', value: base64(s) }]), base64(s)],
  (s) => [`kubectl create secret generic a --from-literal=conf=${s}`],
  (s) => [`skopeo inspect --creds me:${s} docker://a`],
  (s) => [`curl --user 'me:${s}' https://a`],
  (s) => [`echo "${s}" | docker login --password-stdin`],
  (s) => [`dial admin:${s}@db:5432/app`],
  (s) => [`amqp://admin:${s}@queue/`],
  (s) => [`Authorization: Basic ${base64(`me:${s}`)}`, base64(`me:${s}`)],
];

/** The ways in which a log holds a text within its own. */
const ESCAPINGS = [
  (text) => `I0102 03:04:05.000000 1 a.go:1] "Applying" body=${JSON.stringify(text)} attempt=2`,
  (text) =>
    JSON.stringify({ level: 'error', msg: text }).replace(/[<>&]/g, (c) => `\\u00${c.charCodeAt(0).toString(16)}`),
  (text) => `<failure message="${xmlEscaped(text)}"/>`,
  (text) => `GET /report?detail=${encodeURIComponent(text)}`,
];
const MARGINS = [
  () => '',
  () => '        ',
  (at) => `2025-01-02T03:04:05.${7 ** at}Z `,
  (at) => `    logger.go:42: 03:04:0${at % 10} | install/0-apply | `,
  (at) => `[${String(at * 40).padStart(5)}.100] cloud-init[812]: `,
  () => '[pod/web-0/app] ',
];
const withMargin = (margin, text) =>
  text
    .split('\n')
    .map((line, at) => margin(at) + line)
    .join('\n');

const planted = fc
  .record({
    secret: fc.stringMatching(/^[a-z]{3}\d[A-Za-z\d]{4,20}$/),
    name: fc.constantFrom('password', 'db_passwd', 'api_key', 'client_secret', 'access_token'),
    plant: fc.constantFrom(...PLANTINGS),
    escapings: fc.array(fc.constantFrom(...ESCAPINGS), { maxLength: 3 }),
    margins: fc.tuple(fc.constantFrom(...MARGINS), fc.constantFrom(...MARGINS)),
  })
  .map(({ secret, name, plant, escapings, margins: [inner, outer] }) => {
    const [text, spelled = secret] = plant(secret, name);
    const escaped = escapings.reduce((each, escape) => escape(each), withMargin(inner, `${text}\nconnection refused`));
    return { text: withMargin(outer, escaped), spelled: spelled.replace(/=+$/, '') };
  });

describe('a secret planted in varied wrappers', () => {
  it('is masked, and the error beside it is not', () => {
    const check = ({ text, spelled }) => {
      const masked = maskSecrets(text);
      assert.ok(!masked.includes(spelled), masked);
      assert.match(masked, /connection.*refused/);
      assert.equal(masked.split('\n').length, text.split('\n').length);
    };
    fc.assert(fc.property(planted, check), { seed: 1, numRuns: 1500 });
  });

  it('reaches neither a report nor its links', async () => {
    const check = async ({ text, spelled }) => {
      const run = await open({
        'prowjob.json': JSON.stringify({
          spec: { job: 'e2e' },
          status: { url: 'https://prow.k8s.io/view/gs/kubernetes-ci-logs/logs/e2e/1' },
        }),
        'junit.xml': `<testsuite><testcase name="a"><failure>${xmlEscaped(`could not apply it: ${text}`)}</failure></testcase></testsuite>`,
        'a.log': `${text}\n`,
      });
      const line = text.split('\n').findIndex((each) => each.includes(spelled)) + 1;
      const report = issueReportOf(run, whyOf(run), { pins: line ? [{ file: 'a.log', line }] : [] });
      // A long line may be cut at the secret, or lose it altogether.
      for (const end of [spelled.slice(0, 7), spelled.slice(-7)]) assert.ok(!report.includes(end), report);
      assert.ok(report.includes('[masked]') || text.length > 800, report);
    };
    await fc.assert(fc.asyncProperty(planted, check), { seed: 1, numRuns: 80 });
  });
});
