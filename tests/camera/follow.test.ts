import { expect, test, vi } from 'vitest';
import { createFollower } from '../../src/camera/follow/create-follower.ts';
import { boxIn, DEFAULT_VIEW, middleOfCell } from '../../src/camera/view.ts';
import { overlay } from '../../src/core/cells/overlay.ts';
import { seededRandom, soup } from '../../src/core/cells/soup.ts';
import { encloses } from '../../src/core/geometry/box.ts';
import { torus } from '../../src/core/geometry/topology.ts';
import { createPattern } from '../../src/core/pattern.ts';
import { nodeEngines } from '../../src/node/engines.ts';
import { LocalWorld } from '../../src/world/local-world.ts';
import { gunPattern } from '../support/gun.ts';
import { picture } from '../support/picture.ts';

const createEngine = await nodeEngines();
const AREA = { middle: [0, -10], width: 380, height: 700 };

const GLIDER_AND_BLOCK = picture`
  .o.....oo
  ..o....oo
  ooo......`;

function following(mode, parts) {
  const world = new LocalWorld(createPattern(parts), createEngine);
  const follower = createFollower(
    { mode, area: AREA, eased: true },
    world,
    boxIn(DEFAULT_VIEW, AREA),
    createEngine,
  );
  let [view, now] = [DEFAULT_VIEW, 0];
  const viewAt = (generation, frames = 1) => {
    world.apply({ type: 'goTo', generation: BigInt(generation) });
    while (world.idleFor() === 0) world.work(Infinity);
    for (let frame = 0; frame < frames; frame++) {
      view = follower.steer(world, { view }, (now += 16)) ?? view;
    }
    return view;
  };
  return { world, follower, viewAt };
}

test('a growing pattern stays in view, even through a leap', () => {
  const { world, viewAt } = following('whole', gunPattern());
  viewAt(0, 30);
  for (const generation of [...Array.from({ length: 100 }, (_, at) => 4 * at), 2 ** 20, 2 ** 50]) {
    expect(encloses(boxIn(viewAt(generation), AREA), world.bounds())).toBe(true);
  }
});

test('the camera rests on an oscillator', () => {
  const { viewAt } = following('whole', { cells: picture`ooo` });
  const settled = viewAt(0, 30);
  expect([viewAt(1), viewAt(2)]).toEqual([settled, settled]);
});

test('a glider holds still on screen, at any distance from the block that it left', () => {
  const { viewAt } = following('spaceship', { cells: GLIDER_AND_BLOCK });
  viewAt(0, 60);
  for (const cells of [1n, 1000n, 2n ** 70n, 3n]) {
    expect(middleOfCell(viewAt(4n * cells), { x: cells + 1n, y: cells + 1n })).toEqual(AREA.middle);
  }
});

test('a ship is followed round a torus', () => {
  const { viewAt } = following('spaceship', {
    cells: picture`.o. ..o ooo`,
    topology: torus(20, 20),
  });
  viewAt(0, 60);
  expect(middleOfCell(viewAt(4 * 15), { x: -4n, y: -4n })).toEqual(AREA.middle);
});

test('and comes back shifted, where the torus is', () => {
  const { world, viewAt } = following('spaceship', {
    cells: picture`.o. ..o ooo`,
    topology: { ...torus(20, 20), shiftX: 5 },
  });
  viewAt(0, 60);
  const view = viewAt(4 * 15);
  const { x, y } = world.bounds();
  expect(middleOfCell(view, { x: x + 1n, y: y + 1n })).toEqual(AREA.middle);
});

test('when the ship is gone, the camera stays', () => {
  const { world, viewAt } = following('spaceship', { cells: picture`.o. ..o ooo` });
  const last = viewAt(8, 60);
  world.apply({ type: 'clear' });
  expect(viewAt(100)).toEqual(last);
});

test('a blinker is no ship to follow', () => {
  expect(following('spaceship', { cells: picture`ooo` }).follower).toBeUndefined();
});

test('a spaceship is found in a vast world, which is not copied whole for that', () => {
  const chaos = soup({ x: 5000n, y: 0n, width: 1200n, height: 1200n }, 0.5, seededRandom(1));
  const world = new LocalWorld(
    createPattern({ cells: overlay(chaos, GLIDER_AND_BLOCK) }),
    createEngine,
  );
  const pattern = vi.spyOn(world, 'pattern');
  const request = { mode: 'spaceship', area: AREA, eased: true };
  expect(createFollower(request, world, boxIn(DEFAULT_VIEW, AREA), createEngine)).toBeDefined();
  expect(pattern).not.toHaveBeenCalled();
});
