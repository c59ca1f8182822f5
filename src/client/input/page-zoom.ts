/**
 * A pinch on a sheet magnifies the whole page, as it should for those who need larger text. The
 * board may then fill the screen, so until the page is pinched back it leaves such gestures alone.
 */
export function isPageMagnified(): boolean {
  return (visualViewport?.scale ?? 1) > 1.01;
}
