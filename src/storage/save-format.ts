import type { View } from '../camera/view.ts';
import type { Description, Pattern } from '../core/pattern.ts';
import { encodeRulestring } from '../core/rules/rule-source.ts';
import type { Pace } from '../world/pace.ts';
import { packFrame, type PackedFrame } from '../world/timeline/packed-frame.ts';
import type { SavedPace, SavedPattern, SavedView } from './world-schema.ts';

export const SAVE_VERSION = 1;

export function encodePattern(pattern: Pattern): SavedPattern {
  return encodePackedFrame({ ...pattern, ...packFrame(pattern) });
}

export function encodePackedFrame(frame: PackedFrame & Partial<Description>): SavedPattern {
  const { name, author, comments = [], generation, x, y, tree } = frame;
  return {
    version: SAVE_VERSION,
    name,
    author,
    comments,
    rule: encodeRulestring(frame),
    generation: String(generation),
    x: String(x),
    y: String(y),
    tree,
  };
}

export function encodeView({ origin, matrix, lattice }: View, pace?: Pace): SavedView {
  const view = {
    x: String(origin.x),
    y: String(origin.y),
    matrix: Array.from(matrix),
    ...(lattice === 'hexagonal' && { lattice }),
  };
  return pace ? { ...view, pace: encodePace(pace) } : view;
}

function encodePace({ speed, leap, followsZoom }: Pace): SavedPace {
  return {
    speed: speed === Infinity ? 'max' : speed,
    leap: leap || undefined,
    followsZoom: followsZoom || undefined,
  };
}
