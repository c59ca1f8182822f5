/** Has the service worker fetch the files that it lacks. It answers whether it then has them all. */
export const COMPLETE_PRECACHE = { type: 'COMPLETE_PRECACHE' };
