export { BLOCK } from '../shared/layout';
