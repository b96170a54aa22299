import assert from 'node:assert/strict';
import { isoTime, readTypedTime } from '../../../server/src/facade';
import { open, SAMPLE } from '../../support/open';
import { JOB, klog, lines } from './read';

describe('a typed time', () => {
  let run;
  before(async () => (run = await open(SAMPLE)));

  for (const [typed, expected] of Object.entries({
    '2024-12-11T22:00:01.5Z': '22:00:01.500',
    '2024-12-11 22:00': '22:00:00.000',
    '2024-12-12T00:00:01+02:00': '22:00:01.000',
    '2024-12-11 22:00:01.250 UTC': '22:00:01.250',
    '2024-12-11': '00:00:00.000',
    '22:00': '22:00:00.000',
    ' ~22:00:01.25 ': '22:00:01.250',
    'E1211 21:53:59.292975': '21:53:59.292',
    '1211 21:53:59': '21:53:59.000',
    '@ 12/11/24 21:35:37.48': '21:35:37.480',
    'Dec 11 21:50:00': '21:50:00.000',
    'E1211 21:53:59.292975    1137 pod_workers.go:1298] "Error syncing pod"': '21:53:59.292',
    '"2024-12-11T22:00:01Z"': '22:00:01.000',
    "'22:00:02'": '22:00:02.000',
    '“2024-12-11T22:00:01Z”,': '22:00:01.000',
    '  - lastTransitionTime: "2024-12-11T22:00:03Z"': '22:00:03.000',
    '"lastTransitionTime": "2024-12-12T00:00:04+02:00",': '22:00:04.000',
    'Start Time:       Wed, 11 Dec 2024 23:00:05 +0100': '22:00:05.000',
    'created at 2024-12-11 22:00:06 +0000 UTC': '22:00:06.000',
    'it failed @ 12/11/24 22:00:07.5, see above': '22:00:07.500',
    '1733954400': '22:00:00.000',
    '-30s': '22:11:38.155',
    '+1m30s': '22:13:38.155',
    '-1.5 min': '22:10:38.155',
    '-155ms': '22:12:08.000',
    failure: '22:12:08.155',
  }))
    it(`reads ${typed}`, () => assert.equal(isoTime(readTypedTime(run, typed)), `2024-12-11T${expected}Z`));

  for (const typed of [
    '',
    'noon',
    '25:00',
    '22:61',
    '2024-02-31',
    '2024-12-11T24:30:00Z',
    '30s',
    'lastTransitionTime: null',
    'at: "2024-02-31T10:00:00Z"',
    '-30',
    '12',
    '-99999999h',
    '2024-12-11T22:00:00Zjunk',
  ])
    it(`refuses "${typed}"`, () => assert.throws(() => readTypedTime(run, typed), /is not a time\. Write 22:12:08/));

  it('takes the nearer day for a time of day', () =>
    assert.equal(isoTime(readTypedTime(run, '0:10')), '2024-12-12T00:10:00.000Z'));

  it("reads a pasted stamp in its log's zone, and a time of day in UTC", async () => {
    const zoned = await open({ ...JOB, 'a.log': lines(klog(0, 'a'), klog(5000, 'b')) }, { zone: '+02:00' });
    assert.equal(isoTime(readTypedTime(zoned, 'I0304 09:00:02.000000')), '2024-03-04T07:00:02.000Z');
    assert.equal(isoTime(readTypedTime(zoned, '07:00:02')), '2024-03-04T07:00:02.000Z');
    assert.throws(() => readTypedTime(zoned, '-30s'), /no failure with a time/);
  });
});
