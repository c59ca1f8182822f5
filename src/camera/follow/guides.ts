import type { FollowOrder, Guide } from './guide.ts';
import { KeepInView } from './keep-in-view.ts';

export function guideFor(order: FollowOrder): Guide | undefined {
  return order.mode === 'whole' ? new KeepInView(order) : undefined;
}
