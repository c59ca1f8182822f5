import { expect, test } from 'vitest';
import { asForumPost } from '../../src/formats/forum-post.ts';
import { readPattern } from '../../src/formats/read.ts';
import { drawingOf } from '../support/picture.ts';

test('a post has one pair of tags whatever its comments say, and reads back', () => {
  const post = asForumPost('#C see [/CODE] and [code]\nx = 3, y = 1, rule = LifeHistory\nADF!\n');
  expect(post.match(/\[\/?code/gi)).toEqual(['[code', '[/code']);
  expect(drawingOf(readPattern(post).pattern.cells)).toBe('o46');
});
