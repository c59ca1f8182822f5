import { expect, test } from 'vitest';
import { readPattern } from '../../src/formats/read.ts';
import { placeScript } from '../../src/formats/script/placed-script.ts';
import { readScript } from '../../src/formats/script/read-script.ts';

const scriptOf = (...comments) => readScript({ comments });
const said = (commands) => scriptOf(`[[ ${commands} ]]`);

test.for([
  [
    'AUTOSTART GPS 10 STEP 4 LOOP 30 STOP 20',
    { autostart: true, gps: 10, step: 4, loop: 30, stop: 20 },
  ],
  ['ZOOM 8 X -3.5 Y 12 ANGLE 45', { zoom: 8, x: -3.5, y: 12, angle: 45 }],
  ['Z -4 AUTOFIT', { zoom: 0.25, autofit: true }],
  ['TRACK -1/4 0.5', { track: [-0.25, 0.5] }],
  ['TRACKLOOP 4 1/4 1/4', { loop: 4, track: [0.25, 0.25] }],
  ['AUTOSTART LOOP 5 AUTOSTART OFF LOOP OFF', { autostart: false }],
  ['THEME Book GRID ZOOM 4 WIDTH 600 BEZIER X 7', { zoom: 4 }],
  ['T 0 ZOOM 4 T 100 ZOOM 1 X 50 LOOP 200 POI GPS 3', { zoom: 4, loop: 200 }],
  ['ZOOM 4 ZOOM 0 GPS -1 STEP many LOOP 0 TRACK 1/0 0 X 1e999 Y ... ANGLE', { zoom: 4 }],
  ['TITLE "ZOOM 9 ]] AUTOSTART" GPS 2', { gps: 2 }],
])('[[ %s ]]', ([commands, expected]) => {
  expect(said(commands)).toEqual({ labels: [], ...expected });
});

test('only what lies between the marks counts, over any number of lines', () => {
  const comments = ['See [[Glider]] at ZOOM 2', '[[ GPS 5', 'STEP 2]] LOOP 9 [[ STOP 7 ]]'];
  expect(scriptOf(...comments)).toEqual({ labels: [], gps: 5, step: 2, stop: 7 });
});

test('a label has the style that was set before it', () => {
  const { labels } = scriptOf(
    String.raw`[[ LABEL 1 2 8 "plain" COLOR LABEL 255 0 0 LABELSIZE 30 FIXED LABELTRACK 1/2 0`,
    String.raw`LABELT 10 50 5 LABEL -4 0 -2 FIXED "two\nlines, \"quoted\" <b>"`,
    'COLOUR LABEL Yellow LABELTRACK FIXED LABEL 0 0 1 "wrapped',
    'text" COLOR LABEL url(#x) LABEL 0 0 1 "last" LABEL 0 0 "no zoom" ]]',
  );
  expect(labels).toMatchObject([
    { text: 'plain', at: [1, 2], zoom: 8, size: 18, fixed: false },
    {
      text: 'two\nlines, "quoted" <b>',
      zoom: 0.5,
      size: 30,
      keepsSize: true,
      colour: 'rgb(255,0,0)',
      track: [0.5, 0],
      times: [10, 50, 5],
      fixed: true,
    },
    { text: 'wrapped text', colour: 'Yellow', track: undefined },
    { text: 'last', colour: 'Yellow' },
  ]);
});

test('a command that would have changed the cells is warned of, and no other', () => {
  const warningsOf = (commands) => readPattern(`x = 3, y = 1\n3o!\n#C [[ ${commands} ]]`).warnings;
  expect(warningsOf('PASTET 5 PASTE 2o$2o! 4 4 KILLGLIDERS')).toEqual([
    expect.stringContaining('uses PASTE and KILLGLIDERS, which Petri passes over'),
  ]);
  expect(warningsOf('THEME 6 COLOR PASTE Red LABEL 0 0 4 "PASTE it"')).toEqual([]);
});

test.for([
  ['x = 7, y = 5\n2$2b5o!', [0, 0], [3, 1]],
  ['#CXRLE Pos=-10,-4\nx = 5, y = 1\n5o!', [-10, -4], [-8, -4]],
  ['x = 5, y = 1, rule = B3/S23:T20,20\n5o!', [0, 0], [0, 0]],
])('the places in %j count from its corner and its middle', ([text, corner, middle]) => {
  const placed = placeScript(readPattern(text).pattern);
  const numbers = [placed.corner, placed.middle].map(({ x, y }) => [Number(x), Number(y)]);
  expect(numbers).toEqual([corner, middle]);
});

test('a script after the cells, with no #C before it, is read as forum posts have it', () => {
  const { pattern } = readPattern('x = 3, y = 1, rule = B3/S23\n3o!\n[[ ZOOM 8\nGPS 2 ]]\n');
  expect(readScript(pattern)).toMatchObject({ zoom: 8, gps: 2 });
});

test('endless scripts are read in step with their length', () => {
  for (const piece of ['[[ ', '[[ " ', '[[ LABEL 0 0 1 "a" ', ']']) {
    expect(scriptOf(`[[ ${piece.repeat(50_000)}`).labels.length).toBeLessThanOrEqual(1000);
  }
});
