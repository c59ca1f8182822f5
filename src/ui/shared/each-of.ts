export { eachOf } from '../../client/each-of.ts';
