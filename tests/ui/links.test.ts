import { expect, test } from 'vitest';
import { linksIn } from '../../src/ui/features/files/links.ts';

test.each([
  ['Look (https://a.org/#world=1.H4s-_A).', ['#world=1.H4s-_A']],
  ['[url=https://a.org/#world=1.AB]https://a.org/#world=1.AB[/url]', ['#world=1.AB']],
  ['a.org/#world=1.AB, and\n<http://b.org/p/#world=2.CD>', ['#world=1.AB', '#world=2.CD']],
  ['https://a.org/#world=cut', ['#world=cut']],
  ['#C From https://a.org/#world=1.AB\nx = 3, y = 1\n3o!', []],
])('the worlds in %j', (text, worlds) => expect(linksIn(text).worlds).toEqual(worlds));

test.each([
  ['Come to https://a.org/?room=k3-x.', 'https://a.org/?room=k3-x'],
  ['[here](http://[::1]:8080/p/?from=chat&room=main)', 'http://[::1]:8080/p/?from=chat&room=main'],
  ['Yours: https://a.org/?room=k3#owner=s3-cret!', 'https://a.org/?room=k3#owner=s3-cret'],
  ['https://a.org/?bedroom=2', undefined],
])('the room in %j', (text, room) => expect(linksIn(text).room).toBe(room));
