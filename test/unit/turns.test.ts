import assert from 'node:assert/strict';
import { atOnce, inTurns, mapping, SharedWork, Turn } from '../../server/src/turns';

/** Holds the thread for a whole turn. */
function busy(): void {
  for (const turn = new Turn(); !turn.isOver;);
}

describe('work in turns', () => {
  it('lets what is waiting go first, and gives what it gives at once', async () => {
    const order = [];
    setImmediate(() => order.push('request'));
    const double = (n) => (busy(), order.push(n), 2 * n);
    assert.deepEqual(await inTurns(mapping([1, 2], double)), [2, 4]);
    assert.deepEqual(order, [1, 'request', 2]);
    assert.deepEqual(atOnce(mapping([1, 2], double)), [2, 4]);
  });

  it('stops when it is called off', async () => {
    const [abort, done] = [new AbortController(), []];
    const work = mapping([1, 2, 3], (n) => (busy(), done.push(n), abort.abort()));
    await assert.rejects(inTurns(work, abort.signal), { name: 'AbortError' });
    assert.deepEqual(done, [1]);
  });

  it('is finished, and not begun again, by one who cannot wait', async () => {
    const done = [];
    const shared = new SharedWork(() => mapping([1, 2, 3], (n) => (busy(), done.push(n))));
    const waiting = inTurns(shared.work());
    assert.deepEqual(done, [1]);
    const { result } = shared;
    assert.equal(await waiting, result);
    assert.deepEqual(done, [1, 2, 3]);
  });

  it('is begun anew after it has thrown', () => {
    let isBroken = true;
    const shared = new SharedWork(() => mapping([1, 2], (n) => (n === 2 && isBroken ? assert.fail('gone') : n)));
    assert.throws(() => shared.result, /gone/);
    isBroken = false;
    assert.deepEqual(shared.result, [1, 2]);
  });
});
