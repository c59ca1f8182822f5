import { aboutFeature } from './about/feature.ts';
import { analysisFeature } from './analysis/feature.ts';
import { bannerFeature } from './banner/feature.ts';
import { boardSizeFeature } from './board-size/feature.ts';
import { discoverFeature } from './discover/feature.ts';
import { collectionsFeature } from './collections/feature.ts';
import { duelFeature } from './duel/feature.ts';
import { editingFeature } from './editing/feature.ts';
import { filesFeature } from './files/feature.ts';
import { followFeature } from './follow/feature.ts';
import { installFeature } from './install/feature.ts';
import { learnFeature } from './learn/feature.ts';
import { looksFeature } from './looks/feature.ts';
import { menuFeature } from './menu/feature.ts';
import { patternsFeature } from './patterns/feature.ts';
import { playFeature } from './play/feature.ts';
import { puzzleFeature } from './puzzle/feature.ts';
import { roomsFeature } from './rooms/feature.ts';
import { ruleFeature } from './rule/feature.ts';
import { shareFeature } from './share/feature.ts';
import { timelineFeature } from './timeline/feature.ts';
import { welcomeFeature } from './welcome/feature.ts';
import { wondersFeature } from './wonders/feature.ts';
import { worldsFeature } from './worlds/feature.ts';

/** Every feature, in the order of their rows in the menu. */
export const FEATURES = [
  wondersFeature,
  learnFeature,
  patternsFeature,
  collectionsFeature,
  bannerFeature,
  playFeature,
  puzzleFeature,
  duelFeature,
  discoverFeature,
  roomsFeature,
  ruleFeature,
  boardSizeFeature,
  looksFeature,
  aboutFeature,
  worldsFeature,
  shareFeature,
  editingFeature,
  timelineFeature,
  analysisFeature,
  followFeature,
  filesFeature,
  installFeature,
  menuFeature,
  welcomeFeature,
];
