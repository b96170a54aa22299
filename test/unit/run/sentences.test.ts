import assert from 'node:assert/strict';
import { findingsOf } from '../../../server/src/facade';
import { open } from '../../support/open';

const REFUSED = 'dial tcp 10.0.0.4:8080: connect: connection refused';
const APOSTROPHE = "couldn't initialize a Kubernetes cluster";

async function onlyFinding(name, text) {
  const findings = findingsOf(await open({ [name]: `${text}\n` }));
  assert.equal(findings.length, 1);
  return findings[0];
}

describe('what a finding quotes', () => {
  it("leaves out JUnit's tag", async () => {
    const { sentence } = await onlyFinding('a.txt', `<failure message="${REFUSED}`);
    assert.equal(sentence, REFUSED);
  });

  it('begins near the matching words of minified JSON', async () => {
    const { sentence } = await onlyFinding('a.json', JSON.stringify({ padding: 'x '.repeat(5000), reason: REFUSED }));
    assert.match(sentence, /^… .{0,100}connection refused/);
  });

  it("undoes YAML's doubled apostrophes", async () => {
    const { signature, sentence } = await onlyFinding('a.yaml', `message: '${APOSTROPHE.replace("'", "''")}'`);
    assert.equal(signature.id, (await onlyFinding('a.log', APOSTROPHE)).signature.id);
    assert.match(sentence, /couldn't/);
  });

  it('keeps the message of a JSON logger that also has a field named log', async () => {
    const { sentence } = await onlyFinding('a.log', JSON.stringify({ log: 'main', msg: REFUSED }));
    assert.equal(sentence, REFUSED);
  });
});
